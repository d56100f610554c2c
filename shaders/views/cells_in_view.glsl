// The cells in view, one texel for each cell or, with AVERAGED, for each square of u_block cells.
#include "common/cells.glsl"
#include "common/palette.glsl"

// The cell at texel (0, 0).
uniform ivec2 u_first;
uniform int u_block;

#ifdef DIVERGENCE
#include "common/divergence.glsl"
// The cells of the discrete run that this one is compared with, packed by common/as_values.frag.
uniform sampler2D u_discrete;

// Where the two agree the cells are muted. Orange is alive only in the continuous run, and blue only in the discrete
// one.
vec4 colour_of(ivec2 cell, float value) {
    bool discrete = pick(texelFetch(u_discrete, max(cell, 0) >> 1, 0), cell) > 0.5;
    vec3 muted = mix(palette(0.0), ALIVE_IN_BOTH, value * value);
    return vec4((value > 0.5) == discrete ? muted : (discrete ? ONLY_DISCRETE : ONLY_CONTINUOUS), value);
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
#if defined(STATE_COLOURS) && !defined(AVERAGED)
vec4 mean_colour(ivec2 first, ivec2 end) {
    return state_colour(cell_state(first));
}
#elif defined(STATE_COLOURS)
// A mask of just one of the cells in `bits`.
uvec4 first_cell(uvec4 bits) {
    uvec4 lowest = bits & (~bits + 1u);
    return lowest * uvec4(true, bits.x == 0u, (bits.x | bits.y) == 0u, (bits.x | bits.y | bits.z) == 0u);
}

#define FETCH_PLANE(plane) digits[plane] = fetch_bits(texel, plane);
#define ADD_PLANE(plane) left |= digits[plane];
#define MATCH_PLANE(plane) keep_alike(digits[plane], picked, uint(plane), alike, state);

// Narrows `alike` to the cells that have the same digit in this plane as the picked one, and adds that digit to its
// state.
void keep_alike(uvec4 digits, uvec4 picked, uint plane, inout uvec4 alike, inout uint state) {
    bool set = (digits & picked) != uvec4(0u);
    alike &= set ? digits : ~digits;
    state |= uint(set) << plane;
}

// Each texel's cells are counted a state at a time. Past six states, the last stands for all that are left.
vec4 mean_colour(ivec2 first, ivec2 end) {
    first += u_offset;
    end += u_offset;
    vec4 sum = vec4(0.0);
    float occupied = 0.0;
    for (int y = first.y >> 3; y * TEXEL.y < end.y; ++y) {
        for (int x = first.x >> 4; x * TEXEL.x < end.x; ++x) {
            ivec2 texel = ivec2(x, y);
            uvec4 digits[PLANES];
            uvec4 left = uvec4(0u);
            EACH_PLANE(FETCH_PLANE)
            EACH_PLANE(ADD_PLANE)
            left &= texel_mask(first - texel * TEXEL, end - texel * TEXEL);
            for (int turn = 0; turn < 6 && left != uvec4(0u); ++turn) {
                uvec4 picked = first_cell(left), alike = left;
                uint state = 0u;
                EACH_PLANE(MATCH_PLANE)
                float count = float(count_bits(turn == 5 ? left : alike));
                sum += count * state_colour(state);
                occupied += count;
                left &= ~alike;
            }
        }
    }
    // A lone cell should still show from far away.
    float share = max(occupied / float((end.x - first.x) * (end.y - first.y)), 0.08 * min(occupied, 1.0));
    sum /= max(occupied, 1.0);
    return vec4(mix(palette(0.0), sum.rgb, share), sum.a * sqrt(share));
}
#elif !defined(AVERAGED)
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

// The first of this fragment's cells.
ivec2 own_corner() {
    ivec2 corner = u_first + ivec2(gl_FragCoord.xy) * u_block;
#ifdef REPEATED
    corner %= u_size; // the grid is a whole torus, and u_first is not negative
#endif
    return corner;
}

#ifdef STATE_COLOURS
uint sample_state() {
    ivec2 cell = own_corner();
    return clamp(cell, ivec2(0), u_size - 1) == cell ? cell_state(cell) : 0u;
}
#endif

// This fragment's colour in linear light, and its shade from 0 to 1.
vec4 sample_cells() {
    ivec2 corner = own_corner();
    ivec2 first = max(corner, 0);
    ivec2 end = min(corner + u_block, u_size);
    return all(lessThan(first, end)) ? mean_colour(first, end) : vec4(palette(0.0), 0.0);
}
