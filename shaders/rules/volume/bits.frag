// One step of a discrete rule in a volume, for the 128 cells of a texel in each of GROUP planes. Neighbours are counted
// by bit-sliced adders. WHOLE_TEXELS (for a width that is a multiple of 128) and TEXELS_ACROSS only leave out needless
// work.
#include "rules/volume/atlas.glsl"

// One of MOORE, FACES, EDGES and CORNERS, and the rule as lives(); see count_cover.hpp.
#include "generated"

uniform int u_states;

layout(location = 0) out uvec4 next_cells[PLANES * GROUP];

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

uvec4 live_cells(Plane plane, int x, int y) {
    return textureLod(ALIVE, texel_at(around, plane, x, y), 0.0) & uint(-(around.down_exists[y] & plane.exists));
}

// One bit of each cell in a row's texel, and in the texels before and after it.
struct Row {
    uvec4 before, cells, after;
};

Row row_of(Plane plane, int y) {
    uvec4 cells = live_cells(plane, 1, y);
#if TEXELS_ACROSS == 1
    return Row(cells, cells, cells);
#elif TEXELS_ACROSS == 2
    uvec4 other = live_cells(plane, 0, y);
    return Row(other, cells, other);
#else
    return Row(live_cells(plane, 0, y), cells, live_cells(plane, 2, y));
#endif
}

// The bits of the cells at the left, and of those at the right.
uvec4 west_of(Row row) {
#ifdef WHOLE_TEXELS
    return (row.cells << 1) | (uvec4(row.before.w & last_before.w, row.cells.xyz) >> 31);
#else
    uvec4 last = row.before & last_before;
    return (row.cells << 1) | uvec4(min(last.x | last.y | last.z | last.w, 1u), row.cells.xyz >> 31);
#endif
}

uvec4 east_of(Row row) {
#ifdef WHOLE_TEXELS
    return (row.cells >> 1) | uvec4(row.cells.yzw << 31, (row.after.x << 31) & last_own.w);
#else
    return (row.cells >> 1) | uvec4(row.cells.yzw << 31, 0u) | (last_own & (0u - (row.after.x & 1u)));
#endif
}

Pair sides_of(Plane plane, int y) {
    Row row = row_of(plane, y);
    return Pair(west_of(row) ^ east_of(row), west_of(row) & east_of(row));
}

Sum add_pairs(Pair a, Pair b, Pair c) {
    uvec4 carry = majority(a.ones, b.ones, c.ones);
    uvec4 twos = a.twos ^ b.twos ^ c.twos, fours = majority(a.twos, b.twos, c.twos);
    return Sum(a.ones ^ b.ones ^ c.ones, carry ^ twos, fours ^ (carry & twos), fours & carry & twos);
}

// All nine cells. The columns are added up first, which leaves two digits to shift and not three rows.
Sum square_in(Plane plane) {
    Row a = row_of(plane, 0), b = row_of(plane, 1), c = row_of(plane, 2);
    Row ones = Row(a.before ^ b.before ^ c.before, a.cells ^ b.cells ^ c.cells, a.after ^ b.after ^ c.after);
    Row twos = Row(majority(a.before, b.before, c.before), majority(a.cells, b.cells, c.cells),
                   majority(a.after, b.after, c.after));
    return add_pairs(Pair(west_of(ones), west_of(twos)), Pair(ones.cells, twos.cells),
                     Pair(east_of(ones), east_of(twos)));
}

// The four cells across the sides of a cell, and the four across its corners.
Sum cross_in(Plane plane) {
    return add_pairs(Pair(live_cells(plane, 1, 0), NONE), sides_of(plane, 1), Pair(live_cells(plane, 1, 2), NONE));
}

Sum diagonals_in(Plane plane) {
    return add_pairs(sides_of(plane, 0), Pair(NONE, NONE), sides_of(plane, 2));
}

// A plane's live cells, and what it adds to the counts in the planes next to it (outer) and in itself (inner).
struct PlaneSums {
    uvec4 alive;
    Sum outer, inner;
};

PlaneSums sums_above(int up) {
    Plane plane = plane_above(around, up);
    uvec4 alive = live_cells(plane, 1, 1);
#if defined(MOORE)
    Sum square = square_in(plane);
    return PlaneSums(alive, square, square);
#elif defined(FACES)
    return PlaneSums(alive, Sum(alive, NONE, NONE, NONE), cross_in(plane));
#elif defined(EDGES)
    return PlaneSums(alive, cross_in(plane), diagonals_in(plane));
#else
    return PlaneSums(alive, diagonals_in(plane), Sum(NONE, NONE, NONE, NONE));
#endif
}

uvec4 born_or_surviving(PlaneSums below, PlaneSums own, PlaneSums above) {
    Sum a = below.outer, b = own.inner, c = above.outer;
    uvec4 alive = own.alive;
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
    uvec4 last_in_row = (in_last_texel ^ first_cells(u_last_cells - 1)) * uint(WRAPS);
    const uvec4 LAST_IN_TEXEL = uvec4(0u, 0u, 0u, 0x80000000u);
    last_before = around.first_in_row ? last_in_row : LAST_IN_TEXEL;
    last_own = around.last_in_row ? last_in_row : LAST_IN_TEXEL;

    uvec4 in_world = around.last_in_row ? in_last_texel : ~NONE;
    PlaneSums below = sums_above(-1), first = sums_above(0), second = sums_above(1);
    uvec4 living = born_or_surviving(below, first, second) & in_world;
#if PLANES == 1
    PlaneSums third = sums_above(2), fourth = sums_above(3);
    next_cells[0] = living;
    next_cells[1] = born_or_surviving(first, second, third) & in_world;
    next_cells[2] = born_or_surviving(second, third, fourth) & in_world;
    next_cells[3] = born_or_surviving(third, fourth, sums_above(4)) & in_world;
#else
    uvec4 state[PLANES];
    uvec4 occupied = NONE, before_last = NONE;
    for (int plane = 0; plane < PLANES; ++plane) {
        state[plane] = texelFetch(u_cells, ivec3(gl_FragCoord.xy, plane), 0);
        occupied |= state[plane];
        before_last |= state[plane] ^ uint(-(((u_states - 1) >> plane) & 1));
    }
    // One is added to the state of a dead cell that is born, and of any other unless it survives.
    uvec4 carry = (living & ~occupied) | (occupied & ~(living & first.alive));
    for (int plane = 0; plane < PLANES; ++plane) {
        uvec4 digit = state[plane];
        state[plane] = (digit ^ carry) & before_last;
        carry &= digit;
    }
    next_cells = state;
#endif
}
