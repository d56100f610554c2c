// Sums one step's statistics over each block of 16×16 texels: the population, births, deaths and the sum of all
// changes. For continuous cells, the next four output texels hold the block's histogram, four of its 16 bins each.
#include "common/cells.glsl"

out vec4 sums;

#ifdef PLANES
const int OUTPUTS = 1;

// u_later is the new generation. u_cells is the one before, whose texels are shifted by half a texel.
uniform usampler2DArray u_later;

vec4 measure(ivec2 texel, int which) {
    ivec2 first = texel + (u_offset.x == 0 ? ivec2(-1) : ivec2(0));
    uvec4 upper = (live_bits(first) >> 24) | ((live_bits(first + ivec2(1, 0)) >> 8) & 0xFF00u);
    uvec4 lower = ((live_bits(first + ivec2(0, 1)) >> 8) & 0xFFu) | ((live_bits(first + ivec2(1, 1)) & 0xFFu) << 8);
    uvec4 was = upper | (lower << 16);
    uvec4 is = texelFetch(u_later, ivec3(texel, 0), 0);
#ifndef MARKS
    for (int plane = 1; plane < PLANES; ++plane)
        is |= texelFetch(u_later, ivec3(texel, plane), 0);
#endif
    return vec4(count_bits(is), count_bits(is & ~was), count_bits(was & ~is), 0.0);
}
#else
const int OUTPUTS = 5;

uniform sampler2D u_later;

vec4 measure(ivec2 texel, int which) {
    vec4 was = values_before(texel);
    vec4 is = texelFetch(u_later, texel, 0);
    vec4 rise = vec4(greaterThan(is, vec4(0.5))) - vec4(greaterThan(was, vec4(0.5)));
    vec4 totals = vec4(1.0) * mat4(is, max(rise, 0.0), max(-rise, 0.0), abs(is - was));

    ivec4 bins = min(ivec4(is * 16.0), 15) - 4 * (which - 1);
    vec4 in_world = next_in_world(texel);
    vec4 counts = in_world * mat4(vec4(equal(bins, ivec4(0))), vec4(equal(bins, ivec4(1))), vec4(equal(bins, ivec4(2))),
                                  vec4(equal(bins, ivec4(3))));
    return which == 0 ? totals : counts;
}
#endif

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    ivec2 corner = ivec2(at.x / OUTPUTS, at.y) * 16;
    ivec2 count = min(ivec2(16), u_texels - corner);
    sums = vec4(0.0);
    for (int y = 0; y < count.y; ++y) {
        for (int x = 0; x < count.x; ++x)
            sums += measure(corner + ivec2(x, y), at.x % OUTPUTS);
    }
}
