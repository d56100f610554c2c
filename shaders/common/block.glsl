// Loads the 32×16 cells that one output texel depends on: its own 16×8, and a halo of 8 columns and 4 rows. Each word
// is a row, and a, b, c and d hold four rows each. Because of the half-texel shift (see
// app/gpu/cells/cell_texture.hpp), the block is exactly 2×2 input texels, except with AT_EDGE, where it may wrap or
// cross a dead edge. UNALIGNED is for a world that wraps within a texel, whose far side then lies across texels.
#include "common/bits.glsl"
#include "common/topology.glsl"

struct Block {
    uvec4 a, b, c, d;
};

const ivec2 BLOCK = ivec2(32, 16);

// The top left cell of this fragment's block.
ivec2 block_corner() {
    return ivec2(gl_FragCoord.xy) * TEXEL + u_offset - TEXEL;
}

// Rows 0 to 3, and rows 4 to 7, of two texels that lie side by side.
uvec4 upper_rows(uvec4 left, uvec4 right) {
    return (left & 0xFFFFu) | (right << 16);
}

uvec4 lower_rows(uvec4 left, uvec4 right) {
    return (left >> 16) | (right & 0xFFFF0000u);
}

// The 16×8 cells in the middle of a block, packed as a texel.
uvec4 middle_of(Block block) {
    return ((block.b >> 8) & 0xFFFFu) | ((block.c << 8) & 0xFFFF0000u);
}

Block block_of(uvec4 north_west, uvec4 north_east, uvec4 south_west, uvec4 south_east) {
    return Block(upper_rows(north_west, north_east), lower_rows(north_west, north_east),
                 upper_rows(south_west, south_east), lower_rows(south_west, south_east));
}

#ifndef AT_EDGE

Block load_block(int plane) {
    ivec2 texel = (block_corner() + u_offset) >> TEXEL_SHIFT;
    return block_of(
        texelFetch(u_cells, ivec3(texel, plane), 0), texelFetch(u_cells, ivec3(texel + ivec2(1, 0), plane), 0),
        texelFetch(u_cells, ivec3(texel + ivec2(0, 1), plane), 0), texelFetch(u_cells, ivec3(texel + 1, plane), 0));
}

Block within_dead_edges(Block block) {
    return block;
}

uvec4 within_world(uvec4 texel) {
    return texel;
}

#else

#ifndef UNALIGNED
// The block whose top left is a texel's, with zeros outside the world.
Block load_anywhere(ivec2 corner, int plane) {
    ivec2 texel = (corner + u_offset) >> TEXEL_SHIFT;
    return block_of(fetch_bits(texel, plane), fetch_bits(texel + ivec2(1, 0), plane),
                    fetch_bits(texel + ivec2(0, 1), plane), fetch_bits(texel + 1, plane));
}
#else
// Loads eight rows of 32 cells, starting `shift` columns into `texel`.
void load_band(ivec2 texel, uint shift, int plane, out uvec4 upper, out uvec4 lower) {
    uvec4 first = fetch_bits(texel, plane);
    uvec4 second = fetch_bits(texel + ivec2(1, 0), plane);
    uvec4 third = fetch_bits(texel + ivec2(2, 0), plane);
    upper = (upper_rows(first, second) >> shift) | ((third << 16) << (16u - shift));
    lower = (lower_rows(first, second) >> shift) | ((third & 0xFFFF0000u) << (16u - shift));
}

// Four consecutive rows of the eight in `upper` and `lower`, starting at row `shift` modulo 4.
uvec4 slide(uvec4 upper, uvec4 lower, int shift) {
    uvec4 near = (shift & 2) != 0 ? uvec4(upper.zw, lower.xy) : upper;
    return (shift & 1) != 0 ? uvec4(near.yzw, (shift & 2) != 0 ? lower.z : lower.x) : near;
}

// The block whose top left is any cell, with zeros outside the world.
Block load_anywhere(ivec2 corner, int plane) {
    ivec2 at = corner + u_offset;
    ivec2 texel = at >> TEXEL_SHIFT;
    ivec2 shift = at & (TEXEL - 1);
    uvec4 a, b, c, d, e, f;
    load_band(texel, uint(shift.x), plane, a, b);
    load_band(texel + ivec2(0, 1), uint(shift.x), plane, c, d);
    load_band(texel + ivec2(0, 2), uint(shift.x), plane, e, f);
    if (shift.y >= 4) {
        a = b;
        b = c;
        c = d;
        d = e;
        e = f;
    }
    return Block(slide(a, b, shift.y), slide(b, c, shift.y), slide(c, d, shift.y), slide(d, e, shift.y));
}
#endif

#ifdef JOINED
// A pass is then one generation, so only the cells that touch both this texel and the world are fetched across its
// sides.
Block load_block(int plane) {
    Block block = load_anywhere(block_corner(), plane);
    for (int row = 3; row < 13; ++row) {
        uint word = 0u;
        for (int column = 7; column < 25; ++column) {
            ivec2 cell = block_corner() + ivec2(column, row);
            if (!in_grid(cell) && clamp(cell, ivec2(-1), u_size) == cell)
                word |= ((cell_state(wrap(cell, ivec2(1))) >> uint(plane)) & 1u) << uint(column);
        }
        block = Block(block.a | (word & row_mask(FOUR_ROWS, row, row + 1)),
                      block.b | (word & row_mask(FOUR_ROWS + 4, row, row + 1)),
                      block.c | (word & row_mask(FOUR_ROWS + 8, row, row + 1)),
                      block.d | (word & row_mask(FOUR_ROWS + 12, row, row + 1)));
    }
    return block;
}
#else
// A torus is the world repeated, so the block is the union of the periodic images that it overlaps.
Block load_block(int plane) {
    ivec2 first = wrap(block_corner(), TEXEL);
    ivec2 last = first + u_wraps * (1 - BLOCK - first);
    Block block = Block(uvec4(0u), uvec4(0u), uvec4(0u), uvec4(0u));
    // One loop with its test at the end, since software GL runs a `for` loop's body once more than it must.
    ivec2 corner = first;
    do {
        Block part = load_anywhere(corner, plane);
        block = Block(block.a | part.a, block.b | part.b, block.c | part.c, block.d | part.d);
        corner.x -= u_size.x;
        corner = corner.x < last.x ? ivec2(first.x, corner.y - u_size.y) : corner;
    } while (corner.y >= last.y);
    return block;
}
#endif

// Clears the cells past a dead edge, which must stay dead between the generations of a pass.
Block within_dead_edges(Block block) {
    ivec2 first = -block_corner() - u_wraps * 2 * BLOCK;
    ivec2 end = u_size - block_corner() + u_wraps * 2 * BLOCK;
    uint columns = column_mask(first.x, end.x);
    return Block(block.a & columns & row_mask(FOUR_ROWS, first.y, end.y),
                 block.b & columns & row_mask(FOUR_ROWS + 4, first.y, end.y),
                 block.c & columns & row_mask(FOUR_ROWS + 8, first.y, end.y),
                 block.d & columns & row_mask(FOUR_ROWS + 12, first.y, end.y));
}

// Clears an output texel's cells that lie outside the world.
uvec4 within_world(uvec4 texel) {
    ivec2 corner = block_corner() + TEXEL / 2;
    return texel & texel_mask(-corner, u_size - corner);
}

#endif
