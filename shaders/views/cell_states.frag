// The state of each cell in view, over 255, by which the flat view picks its icon.
#include "views/cells_in_view.glsl"

out vec4 state;

void main() {
    state = vec4(float(sample_state()) / 255.0);
}
