// Finds out, for each block of 4×8 texels, whether the last pass changed it, and whether it held any cell that is not
// dead during that pass. See app/gpu/cells/active_areas.hpp.
#include "common/bits.glsl"

// u_later is the pass's result. u_cells is its input, whose texels are shifted by half a texel.
uniform usampler2DArray u_later;

// As a byte: 0 if empty, 1 if still, 2 if changed.
out float activity;

const ivec2 BLOCK = ivec2(4, 8);

void main() {
    ivec2 corner = ivec2(gl_FragCoord.xy) * BLOCK;
    ivec2 end = min(corner + BLOCK, u_texels);
    ivec2 shift = u_offset.x == 0 ? ivec2(-1) : ivec2(0);
    uvec4 occupied = uvec4(0u), changed = uvec4(0u);
    for (int plane = 0; plane < PLANES; ++plane) {
        for (int x = corner.x; x < end.x; ++x) {
            // Both halves of each word of the earlier texels, as they lie over this column of later ones.
            uvec4 above = uvec4(0u);
            for (int y = corner.y - 1; y < end.y; ++y) {
                uvec4 west = fetch_bits(ivec2(x, y + 1) + shift, plane);
                uvec4 east = fetch_bits(ivec2(x + 1, y + 1) + shift, plane);
                uvec4 below = ((west >> 8) & 0x00FF00FFu) | ((east << 8) & 0xFF00FF00u);
                // These reach half a texel past the block, which is as far as a cell can spread in one pass.
                occupied |= west | east;
                if (y >= corner.y)
                    changed |= texelFetch(u_later, ivec3(x, y, plane), 0) ^ ((above >> 16) | (below << 16));
                above = below;
            }
        }
    }
    activity = (changed != uvec4(0u) ? 2.0 : occupied != uvec4(0u) ? 1.0 : 0.0) / 255.0;
}
