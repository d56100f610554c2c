// Discrete cells. A texel holds 16×8 of them: channel c has row c in its low half and row c + 4 in its high half,
// with the leftmost cell in the lowest bit. Layer p holds bit p of the state. Cell (0, 0) lies at u_offset in the
// first texel, and all cells outside the world are 0.
uniform usampler2DArray u_cells;
uniform ivec2 u_size;
uniform ivec2 u_texels;
uniform ivec2 u_offset;
uniform int u_states;

const ivec2 TEXEL = ivec2(16, 8);
const ivec2 TEXEL_SHIFT = ivec2(4, 3);
const ivec4 FOUR_ROWS = ivec4(0, 1, 2, 3);

// Zero outside the texture, where a plain fetch is undefined.
uvec4 fetch_bits(ivec2 texel, int plane) {
    ivec2 inside = clamp(texel, ivec2(0), u_texels - 1);
    return texelFetch(u_cells, ivec3(inside, plane), 0) & (inside == texel ? ~0u : 0u);
}

// The bits from `first` up to `end`; either may lie outside the word.
uint column_mask(int first, int end) {
    uint from_first = first >= 32 ? 0u : ~0u << uint(clamp(first, 0, 31));
    uint from_end = end >= 32 ? 0u : ~0u << uint(clamp(end, 0, 31));
    return from_first & ~from_end;
}

uvec4 row_mask(ivec4 rows, int first, int end) {
    return ~0u * (uvec4(greaterThanEqual(rows, ivec4(first))) & uvec4(lessThan(rows, ivec4(end))));
}

// The bits of a texel's cells that lie from `first` up to `end`, counted from its corner.
uvec4 texel_mask(ivec2 first, ivec2 end) {
    uint columns = column_mask(first.x, end.x) & 0xFFFFu;
    return (row_mask(FOUR_ROWS, first.y, end.y) & columns) |
           (row_mask(FOUR_ROWS + 4, first.y, end.y) & (columns << 16));
}

// GLSL 3.30 has no bitCount.
int count_bits(uvec4 bits) {
    bits -= (bits >> 1) & 0x55555555u;
    bits = (bits & 0x33333333u) + ((bits >> 2) & 0x33333333u);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0Fu;
    return int(((bits.x + bits.y + bits.z + bits.w) * 0x01010101u) >> 24);
}

// The cells of a texel that are fading: in a state above 1.
uvec4 fading_bits(ivec2 texel) {
    uvec4 bits = uvec4(0u);
    for (int plane = 1; plane < PLANES; ++plane)
        bits |= fetch_bits(texel, plane);
    return bits;
}

// A cell within the world.
uint cell_state(ivec2 cell) {
    ivec2 at = cell + u_offset;
    uint state = 0u;
    for (int plane = 0; plane < PLANES; ++plane) {
        uvec4 rows = texelFetch(u_cells, ivec3(at >> TEXEL_SHIFT, plane), 0);
        uvec2 pair = (at.y & 2) != 0 ? rows.zw : rows.xy;
        uint word = (at.y & 1) != 0 ? pair.y : pair.x;
        state |= ((word >> uint((at.x & 15) + 4 * (at.y & 4))) & 1u) << uint(plane);
    }
    return state;
}

// The same as a shade: 0 dead, 1 alive, and ever less as it fades.
float cell_value(ivec2 cell) {
    uint state = cell_state(cell);
    return state <= 1u ? float(state) : mix(0.78, 0.1, (float(state) - 1.5) / max(float(u_states - 2), 1.0));
}
