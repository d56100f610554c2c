// Picks out the cells in state 1, so that a rule with fading states reads one layer of each neighbour and not all.
#include "rules/volume/atlas.glsl"

out uvec4 alive;

void main() {
    alive = texelFetch(u_cells, ivec3(gl_FragCoord.xy, 0), 0);
    for (int plane = 1; plane < PLANES; ++plane)
        alive &= ~texelFetch(u_cells, ivec3(gl_FragCoord.xy, plane), 0);
}
