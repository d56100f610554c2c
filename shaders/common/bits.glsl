// Reads discrete cells from a CellTexture. A texel holds 16×8 cells: channel c has row c in its low 16 bits and row c +
// 4 in its high 16, with the leftmost cell in the lowest bit. Layer p holds bit p of the state. Cell (0, 0) lies at
// u_offset in the first texel, and all cells outside the world are 0. u_size is the world's size in cells, and u_texels
// the texture's.
uniform usampler2DArray u_cells;
uniform ivec2 u_size;
uniform ivec2 u_texels;
uniform ivec2 u_offset;
uniform int u_states;

const ivec2 TEXEL = ivec2(16, 8);
const ivec2 TEXEL_SHIFT = ivec2(4, 3);
const ivec4 FOUR_ROWS = ivec4(0, 1, 2, 3);

// Returns zero outside the texture, where texelFetch is undefined.
uvec4 fetch_bits(ivec2 texel, int plane) {
    ivec2 inside = clamp(texel, ivec2(0), u_texels - 1);
    return texelFetch(u_cells, ivec3(inside, plane), 0) & (inside == texel ? ~0u : 0u);
}

// A mask of bits [first, end). Either limit may lie outside the word.
uint column_mask(int first, int end) {
    uint from_first = first >= 32 ? 0u : ~0u << uint(clamp(first, 0, 31));
    uint from_end = end >= 32 ? 0u : ~0u << uint(clamp(end, 0, 31));
    return from_first & ~from_end;
}

// All ones in each channel whose row number lies in [first, end).
uvec4 row_mask(ivec4 rows, int first, int end) {
    return ~0u * (uvec4(greaterThanEqual(rows, ivec4(first))) & uvec4(lessThan(rows, ivec4(end))));
}

// A mask of a texel's cells in the rectangle [first, end), counted from the texel's top left.
uvec4 texel_mask(ivec2 first, ivec2 end) {
    uint columns = column_mask(first.x, end.x) & 0xFFFFu;
    return (row_mask(FOUR_ROWS, first.y, end.y) & columns) |
           (row_mask(FOUR_ROWS + 4, first.y, end.y) & (columns << 16));
}

// The population count of all four words. GLSL 3.30 has no bitCount.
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

// The cells of a texel that count towards the population. With MARKS, only odd states are alive.
uvec4 live_bits(ivec2 texel) {
#ifdef MARKS
    return fetch_bits(texel, 0);
#else
    return fetch_bits(texel, 0) | fading_bits(texel);
#endif
}

// The state of a cell, which must lie within the world.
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

// A cell's place on the palette: 0 if dead, 1 if alive, and from about 0.78 down to 0.1 as it fades.
float cell_value(ivec2 cell) {
    uint state = cell_state(cell);
    return state <= 1u ? float(state) : mix(0.78, 0.1, (float(state) - 1.5) / max(float(u_states - 2), 1.0));
}
