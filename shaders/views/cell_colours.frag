#include "views/cells_in_view.glsl"

out vec4 colour;

void main() {
    colour = look_here();
}
