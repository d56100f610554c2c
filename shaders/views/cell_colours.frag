// The colours of the cells in view: one texel for each cell or, with AVERAGED, for each square of u_block cells.
#include "common/cells.glsl"
#include "common/palette.glsl"

// The cell at texel (0, 0).
uniform ivec2 u_first;
uniform int u_block;

out vec4 colour;

#ifndef AVERAGED
vec3 mean_light(ivec2 first, ivec2 end) {
    return palette(cell_value(first));
}
#elif defined(PLANES)
vec3 mean_light(ivec2 first, ivec2 end) {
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
    return max(1.0 - share.x - share.y, 0.0) * palette(0.0) + share.x * palette(1.0) + share.y * palette(0.5);
}
#else
vec3 mean_light(ivec2 first, ivec2 end) {
    vec3 light = vec3(0.0);
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x >> 2; x * TEXEL.x < end.x; ++x) {
            vec4 values = texelFetch(u_cells, ivec2(x, y), 0);
            ivec4 columns = x * TEXEL.x + FOUR_COLUMNS;
            vec4 counts = vec4(greaterThanEqual(columns, ivec4(first.x))) * vec4(lessThan(columns, ivec4(end.x)));
            light += mat4x3(palette(values.x), palette(values.y), palette(values.z), palette(values.w)) * counts;
        }
    }
    return light / float((end.x - first.x) * (end.y - first.y));
}
#endif

void main() {
    ivec2 corner = u_first + ivec2(gl_FragCoord.xy) * u_block;
    ivec2 first = max(corner, 0);
    ivec2 end = min(corner + u_block, u_size);
    colour = vec4(all(lessThan(first, end)) ? mean_light(first, end) : palette(0.0), 1.0);
}
