// Sums the population of each block of u_block cells, and finds the bounding box of its cells that are not dead.
#include "common/cells.glsl"

uniform ivec2 u_block;

// The population, then first·1024 + end for the box's columns and for its rows. Floats hold all of these exactly.
out vec4 summary;

#ifdef PLANES
// The index of the lowest set bit, and one past the highest. `bits` has 16 bits, and is not 0.
ivec2 extent(uint bits) {
    uint up_to_highest = bits | (bits >> 1);
    up_to_highest |= up_to_highest >> 2;
    up_to_highest |= up_to_highest >> 4;
    up_to_highest |= up_to_highest >> 8;
    return ivec2(count_bits(uvec4(~bits & (bits - 1u), 0u, 0u, 0u)), count_bits(uvec4(up_to_highest, 0u, 0u, 0u)));
}

// Returns a texel's population, and sets a bit for each of its columns and rows that is not empty.
float scan_texel(ivec2 texel, out uint columns, out uint rows) {
    uvec4 bits = fetch_bits(texel, 0) | fading_bits(texel);
    uint all_rows = bits.x | bits.y | bits.z | bits.w;
    columns = (all_rows | (all_rows >> 16)) & 0xFFFFu;
    uvec4 marks = (min(bits & 0xFFFFu, 1u) | (min(bits >> 16, 1u) << 4)) << uvec4(FOUR_ROWS);
    rows = marks.x | marks.y | marks.z | marks.w;
#ifdef MARKS
    bits = live_bits(texel);
#endif
    return float(count_bits(bits));
}
#else
ivec2 extent(uint bits) {
    return ivec2((bits & 1u) != 0u ? 0 : 1, bits >= 2u ? 2 : 1);
}

float scan_texel(ivec2 texel, out uint columns, out uint rows) {
    vec4 values = texelFetch(u_cells, texel, 0);
    uvec4 alive = uvec4(greaterThan(values, vec4(0.5)));
    columns = (alive.x | alive.z) | ((alive.y | alive.w) << 1);
    rows = (alive.x | alive.y) | ((alive.z | alive.w) << 1);
    return dot(values, vec4(1.0));
}
#endif

void main() {
    ivec2 count = u_block / TEXEL;
    ivec2 corner = ivec2(gl_FragCoord.xy) * count;
    count = min(count, u_texels - corner);
    float population = 0.0;
    ivec2 first = u_block;
    ivec2 end = ivec2(0);
    for (int y = 0; y < count.y; ++y) {
        uint band_rows = 0u;
        for (int x = 0; x < count.x; ++x) {
            uint columns, rows;
            population += scan_texel(corner + ivec2(x, y), columns, rows);
            band_rows |= rows;
            if (columns != 0u) {
                ivec2 across = x * TEXEL.x + extent(columns);
                first.x = min(first.x, across.x);
                end.x = max(end.x, across.y);
            }
        }
        if (band_rows != 0u) {
            ivec2 down = y * TEXEL.y + extent(band_rows);
            first.y = min(first.y, down.x);
            end.y = down.y;
        }
    }
    summary = vec4(population, vec2(first * 1024 + end), 0.0);
}
