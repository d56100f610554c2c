// The world's four quarters, each with the cells around it, in the four channels of a tile.
#include "common/cells.glsl"

uniform ivec2 u_wraps;
uniform ivec2 u_part;
uniform ivec2 u_halo;

out vec4 quarters;

float cell_anywhere(ivec2 cell) {
    // % is undefined for negative numbers.
    ivec2 wrapped = (cell + (u_halo / u_size + 1) * u_size) % u_size;
#ifdef PLANES
    float value = float(cell_state(wrapped));
#else
    float value = cell_value(wrapped);
#endif
    return cell + u_wraps * (wrapped - cell) == wrapped ? value : 0.0;
}

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy) - u_halo;
    quarters = vec4(cell_anywhere(cell), cell_anywhere(cell + ivec2(u_part.x, 0)),
                    cell_anywhere(cell + ivec2(0, u_part.y)), cell_anywhere(cell + u_part));
}
