#include "views/cells_in_view.glsl"

out vec4 shade;

void main() {
    shade = vec4(look_here().a);
}
