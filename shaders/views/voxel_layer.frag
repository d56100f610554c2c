// One generation's shades, as a layer of the space-time view's 3D texture. If that has more channels, they get the
// square roots of the colours.
#include "views/cells_in_view.glsl"

out vec4 shade;

void main() {
    vec4 cells = sample_cells();
    shade = vec4(cells.a, sqrt(cells.rgb));
}
