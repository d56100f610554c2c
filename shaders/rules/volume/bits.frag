// One step of a discrete rule in a volume, for the 128 cells of a texel. Neighbours are counted by bit-sliced adders.
#include "rules/volume/atlas.glsl"

// One of MOORE, FACES, EDGES and CORNERS, and the rule as lives(); see count_cover.hpp.
#include "generated"

uniform int u_states;

layout(location = 0) out uvec4 next_cells[PLANES];

#if PLANES > 1
#define ALIVE u_earlier
#else
#define ALIVE u_cells
#endif

const uvec4 NONE = uvec4(0u);

// A number for each cell, by its binary digits.
struct Pair {
    uvec4 ones, twos;
};
struct Sum {
    uvec4 ones, twos, fours, eights;
};

Around around;
// The last cell of the texel before this one, and the last cell of this one.
uvec4 last_before, last_own;

// A mask of a texel's first `count` cells.
uvec4 first_cells(int count) {
    uvec4 in_word = uvec4(clamp(count - ivec4(0, 32, 64, 96), 0, 32));
    return ((uvec4(1u) << (in_word & 31u)) - 1u) | (uvec4(0u) - (in_word >> 5));
}

uvec4 majority(uvec4 a, uvec4 b, uvec4 c) {
    return (a & b) | ((a ^ b) & c);
}

uint row_mask(int y, int z) {
    return uint(-(around.down_exists[y] & around.plane_exists[z]));
}

uvec4 middle_of(int y, int z) {
    return texelFetch(ALIVE, texel_at(around, 1, y, z), 0) & row_mask(y, z);
}

// The sum of the cells at the left and at the right, in one of the nine rows; with MOORE, of those between them too.
Pair sides_of(int y, int z) {
    uvec4 cells = middle_of(y, z);
#if TEXELS_ACROSS == 1
    uvec4 before = cells, after = cells;
#elif TEXELS_ACROSS == 2
    uvec4 before = texelFetch(ALIVE, texel_at(around, 0, y, z), 0) & row_mask(y, z), after = before;
#else
    uvec4 before = texelFetch(ALIVE, texel_at(around, 0, y, z), 0) & row_mask(y, z);
    uvec4 after = texelFetch(ALIVE, texel_at(around, 2, y, z), 0) & row_mask(y, z);
#endif
    before &= last_before;
    uvec4 west = (cells << 1) | uvec4(min(before.x | before.y | before.z | before.w, 1u), cells.xyz >> 31);
    uvec4 east = (cells >> 1) | uvec4(cells.yzw << 31, 0u) | (last_own & (0u - (after.x & 1u)));
#ifdef MOORE
    return Pair(west ^ east ^ cells, majority(west, east, cells));
#else
    return Pair(west ^ east, west & east);
#endif
}

Sum add_pairs(Pair a, Pair b, Pair c) {
    uvec4 carry = majority(a.ones, b.ones, c.ones);
    uvec4 twos = a.twos ^ b.twos ^ c.twos, fours = majority(a.twos, b.twos, c.twos);
    return Sum(a.ones ^ b.ones ^ c.ones, carry ^ twos, fours ^ (carry & twos), fours & carry & twos);
}

// In plane z: the four cells across the sides of a cell, and the four across its corners.
Sum cross_in(int z) {
    return add_pairs(Pair(middle_of(0, z), NONE), sides_of(1, z), Pair(middle_of(2, z), NONE));
}

Sum diagonals_in(int z) {
    return add_pairs(sides_of(0, z), Pair(NONE, NONE), sides_of(2, z));
}

Sum neighbours_in(int z) {
#if defined(MOORE)
    return add_pairs(sides_of(0, z), sides_of(1, z), sides_of(2, z));
#elif defined(FACES)
    if (z == 1)
        return cross_in(z);
    return Sum(middle_of(1, z), NONE, NONE, NONE);
#elif defined(EDGES)
    if (z == 1)
        return diagonals_in(z);
    return cross_in(z);
#else
    if (z == 1)
        return Sum(NONE, NONE, NONE, NONE);
    return diagonals_in(z);
#endif
}

uvec4 born_or_surviving(uvec4 alive) {
    Sum a = neighbours_in(0), b = neighbours_in(1), c = neighbours_in(2);
    uvec4 twos = a.twos ^ b.twos ^ c.twos, carry1 = majority(a.ones, b.ones, c.ones);
    uvec4 fours = a.fours ^ b.fours ^ c.fours, carry2 = majority(a.twos, b.twos, c.twos);
    uvec4 eights = a.eights ^ b.eights ^ c.eights, carry4 = majority(a.fours, b.fours, c.fours);
    uvec4 ripple2 = twos & carry1, ripple4 = majority(fours, carry2, ripple2);
    return lives(uvec4[6](a.ones ^ b.ones ^ c.ones, twos ^ carry1, fours ^ carry2 ^ ripple2, eights ^ carry4 ^ ripple4,
                          majority(a.eights, b.eights, c.eights) | majority(eights, carry4, ripple4), alive));
}

void main() {
    around = texels_around();
    uvec4 in_last_texel = first_cells(u_last_cells);
    uvec4 last_in_row = (in_last_texel ^ first_cells(u_last_cells - 1)) * uint(u_wraps);
    const uvec4 LAST_IN_TEXEL = uvec4(0u, 0u, 0u, 0x80000000u);
    last_before = around.first_in_row ? last_in_row : LAST_IN_TEXEL;
    last_own = around.last_in_row ? last_in_row : LAST_IN_TEXEL;

    uvec4 alive = middle_of(1, 1);
    uvec4 living = born_or_surviving(alive) & (around.last_in_row ? in_last_texel : ~NONE);
#if PLANES == 1
    next_cells[0] = living;
#else
    uvec4 state[PLANES];
    uvec4 occupied = NONE, before_last = NONE;
    for (int plane = 0; plane < PLANES; ++plane) {
        state[plane] = texelFetch(u_cells, ivec3(gl_FragCoord.xy, plane), 0);
        occupied |= state[plane];
        before_last |= state[plane] ^ uint(-(((u_states - 1) >> plane) & 1));
    }
    // One is added to the state of a dead cell that is born, and of any other unless it survives.
    uvec4 carry = (living & ~occupied) | (occupied & ~(living & alive));
    for (int plane = 0; plane < PLANES; ++plane) {
        uvec4 digit = state[plane];
        state[plane] = (digit ^ carry) & before_last;
        carry &= digit;
    }
    next_cells = state;
#endif
}
