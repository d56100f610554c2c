// One step of a B/S rule's continuous form (see docs/rules.md), for the 2×2 cells of one texel. A given cell in a given
// generation always lies in the same channel and takes the same arithmetic, so a run is bit-identical however it is
// batched.
#include "common/values.glsl"
// This must come second, because it uses u_size. The comment also stops the formatter from sorting the two.
#include "common/topology.glsl"

#include "rules/melt.glsl"

out vec4 next_cells;

// The 4×4 cells that this texel depends on are exactly 2×2 texels of the generation before; this loads one of those.
#ifndef AT_EDGE
vec4 load_quarter(int right, int down) {
    // Software GL samples faster than it fetches. The position is a texel's centre, so rounding cannot pick another.
    return textureLod(u_cells, (gl_FragCoord.xy + vec2(u_offset - 1 + ivec2(right, down))) / vec2(u_texels), 0.0);
}
#else
float cell_anywhere(ivec2 cell) {
    ivec2 wrapped = wrap(cell, ivec2(2));
    return in_grid(wrapped) ? cell_value(wrapped) : 0.0;
}

vec4 load_quarter(int right, int down) {
    ivec2 corner = next_corner(ivec2(gl_FragCoord.xy)) - 1 + TEXEL * ivec2(right, down);
    return vec4(cell_anywhere(corner), cell_anywhere(corner + ivec2(1, 0)), cell_anywhere(corner + ivec2(0, 1)),
                cell_anywhere(corner + 1));
}
#endif

#ifdef BETA_MAP
// Past the map's sides any shade will do, since those cells are not in the world.
vec4 fetch_shades(ivec2 texel) {
    return texelFetch(u_shades, clamp(texel, ivec2(0), (u_size - 1) / 2), 0);
}

// The map has no offset, so only every other generation's texels line up with it.
vec4 own_beta() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec4 shades = fetch_shades(texel);
    if (u_offset.x == 0)
        shades = vec4(fetch_shades(texel - 1).w, fetch_shades(texel - ivec2(0, 1)).z,
                      fetch_shades(texel - ivec2(1, 0)).y, shades.x);
    return beta_of(shades);
}
#else
vec4 own_beta() {
    return vec4(u_beta);
}
#endif

void main() {
    vec4 nw = load_quarter(0, 0), ne = load_quarter(1, 0), sw = load_quarter(0, 1), se = load_quarter(1, 1);
    vec4 cells = vec4(nw.w, ne.z, sw.y, se.x);
    // The neighbours to the left and right, those above and below, and the four diagonal ones.
    vec4 sum = (vec4(nw.zw, sw.xy) + vec4(ne.zw, se.xy)) +
               (vec4(nw.y, ne.x, nw.w, ne.z) + vec4(sw.y, se.x, sw.w, se.z)) + ((nw + ne) + (sw + se));

    next_cells = melted(cells, sum, own_beta());
#ifdef AT_EDGE
    next_cells *= next_in_world(ivec2(gl_FragCoord.xy));
#endif
}
