// The cells in view, one texel for each cell or, with AVERAGED, for each square of u_block cells.
#include "common/cells.glsl"
#include "common/palette.glsl"

// The cell at texel (0, 0).
uniform ivec2 u_first;
uniform int u_block;

#ifdef DIVERGENCE
// The cells of the discrete run that this one is compared with, packed by common/as_values.frag.
uniform sampler2D u_discrete;

// Where the two agree the cells are muted. Orange is alive only in the continuous run, and blue only in the discrete
// one.
vec4 colour_of(ivec2 cell, float value) {
    bool discrete = pick(texelFetch(u_discrete, max(cell, 0) >> 1, 0), cell) > 0.5;
    vec3 muted = mix(palette(0.0), vec3(0.3, 0.31, 0.36), value * value);
    return vec4((value > 0.5) == discrete ? muted : (discrete ? vec3(0.05, 0.36, 1.0) : vec3(1.0, 0.27, 0.03)), value);
}
#else
// With LEVELS, the values that become the shades 0 and 1.
uniform vec2 u_levels;

vec4 colour_of(ivec2 cell, float value) {
#ifdef LEVELS
    value = clamp((value - u_levels.x) / (u_levels.y - u_levels.x), 0.0, 1.0);
#endif
    return vec4(palette(value), value);
}
#endif

// mean_colour() averages the cells in the rectangle [first, end). Alpha carries the shade.
#ifndef AVERAGED
vec4 mean_colour(ivec2 first, ivec2 end) {
    return colour_of(first, cell_value(first));
}
#elif defined(PLANES)
vec4 mean_colour(ivec2 first, ivec2 end) {
    first += u_offset;
    end += u_offset;
    int alive = 0;
    int fading = 0;
    for (int y = first.y >> 3; y * TEXEL.y < end.y; ++y) {
        for (int x = first.x >> 4; x * TEXEL.x < end.x; ++x) {
            ivec2 texel = ivec2(x, y);
            uvec4 mask = texel_mask(first - texel * TEXEL, end - texel * TEXEL);
            uvec4 older = fading_bits(texel) & mask;
            alive += count_bits(fetch_bits(texel, 0) & mask & ~older);
            fading += count_bits(older);
        }
    }
    vec2 share = vec2(alive, fading) / float((end.x - first.x) * (end.y - first.y));
    // A lone glider should still show from far away.
    share.x = alive > 0 ? max(share.x, 0.08) : 0.0;
    vec3 light = max(1.0 - share.x - share.y, 0.0) * palette(0.0) + share.x * palette(1.0) + share.y * palette(0.5);
    // Alpha is the shade whose palette colour is about as bright.
    return vec4(light, sqrt(min(share.x + 0.25 * share.y, 1.0)));
}
#else
vec4 mean_colour(ivec2 first, ivec2 end) {
    vec4 sum = vec4(0.0);
    for (int y = (first.y + u_offset.y) >> 1; y * TEXEL.y < end.y + u_offset.y; ++y) {
        for (int x = (first.x + u_offset.x) >> 1; x * TEXEL.x < end.x + u_offset.x; ++x) {
            vec4 values = texelFetch(u_cells, ivec2(x, y), 0);
            ivec2 corner = ivec2(x, y) * TEXEL - u_offset;
            sum += mat4(colour_of(corner, values.x), colour_of(corner + ivec2(1, 0), values.y),
                        colour_of(corner + ivec2(0, 1), values.z), colour_of(corner + 1, values.w)) *
                   texel_mask(first - corner, end - corner);
        }
    }
    return sum / float((end.x - first.x) * (end.y - first.y));
}
#endif

// This fragment's colour in linear light, and its shade from 0 to 1.
vec4 sample_cells() {
    ivec2 corner = u_first + ivec2(gl_FragCoord.xy) * u_block;
#ifdef REPEATED
    corner %= u_size; // the grid is a whole torus, and u_first is not negative
#endif
    ivec2 first = max(corner, 0);
    ivec2 end = min(corner + u_block, u_size);
    return all(lessThan(first, end)) ? mean_colour(first, end) : vec4(palette(0.0), 0.0);
}
