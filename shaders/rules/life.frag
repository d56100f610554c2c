// GENERATIONS (1 to 4) bit-sliced steps of a discrete 3×3 rule, for the 128 cells of one texel. Each step spoils one
// more cell at the outside of the block's halo, so the middle is still exact after four (temporal blocking). The
// compiler drops the work on rows that the result does not depend on.
#include "common/block.glsl"

layout(location = 0) out uvec4 next_cells[PLANES];

// The rule's own gates, as apply_rule().
#include "generated"

// Four rows of live cells, and the two-bit sum of each cell with its left and right neighbours.
struct Rows {
    uvec4 alive, ones, twos;
};

Rows sum_rows(uvec4 alive) {
    uvec4 west = alive << 1;
    uvec4 east = alive >> 1;
    uvec4 ones = (west ^ alive) ^ east;
    return Rows(alive, ones, ones ^ ((west ^ alive) | (alive ^ east)));
}

// Steps `rows`, given the four rows above them and the four below.
void step_rows(Rows before, Rows rows, Rows after, inout uvec4 state[PLANES]) {
    Rows up = Rows(uvec4(before.alive.w, rows.alive.xyz), uvec4(before.ones.w, rows.ones.xyz),
                   uvec4(before.twos.w, rows.twos.xyz));
    Rows down = Rows(uvec4(rows.alive.yzw, after.alive.x), uvec4(rows.ones.yzw, after.ones.x),
                     uvec4(rows.twos.yzw, after.twos.x));
    // Circuit::first_tally explains these. Each row's difference from the next is used twice, and computed once.
    uvec4 tally[4] = uvec4[4]((up.ones ^ rows.ones) ^ down.ones, (up.ones ^ rows.ones) | (rows.ones ^ down.ones),
                              (up.twos ^ rows.twos) ^ down.twos, (up.twos ^ rows.twos) | (rows.twos ^ down.twos));
    uvec4 neighbour[8] = uvec4[8](up.alive, up.alive >> 1, rows.alive >> 1, down.alive >> 1, down.alive,
                                  down.alive << 1, rows.alive << 1, up.alive << 1);
    apply_rule(rows.alive, neighbour, tally, state);
}

void step_block(inout Block blocks[PLANES]) {
    uvec4 a[PLANES], b[PLANES], c[PLANES], d[PLANES];
    Block alive = blocks[0];
    for (int plane = 0; plane < PLANES; ++plane) {
        a[plane] = blocks[plane].a;
        b[plane] = blocks[plane].b;
        c[plane] = blocks[plane].c;
        d[plane] = blocks[plane].d;
        if (plane > 0)
            alive = Block(alive.a & ~a[plane], alive.b & ~b[plane], alive.c & ~c[plane], alive.d & ~d[plane]);
    }
    Rows sum_a = sum_rows(alive.a), sum_b = sum_rows(alive.b), sum_c = sum_rows(alive.c), sum_d = sum_rows(alive.d);
    step_rows(sum_a, sum_a, sum_b, a);
    step_rows(sum_a, sum_b, sum_c, b);
    step_rows(sum_b, sum_c, sum_d, c);
    step_rows(sum_c, sum_d, sum_d, d);
    for (int plane = 0; plane < PLANES; ++plane)
        blocks[plane] = within_dead_edges(Block(a[plane], b[plane], c[plane], d[plane]));
}

// Unrolled by macro, because drivers differ in which loops they unroll, and in whether a loop may index an output.
#define LOAD(plane) blocks[plane] = load_block(plane);
#define STORE(plane) next_cells[plane] = within_world(middle_of(blocks[plane]));

void main() {
    Block blocks[PLANES];
    EACH_PLANE(LOAD)
    step_block(blocks);
#if GENERATIONS > 1
    step_block(blocks);
#endif
#if GENERATIONS > 2
    step_block(blocks);
#endif
#if GENERATIONS > 3
    step_block(blocks);
#endif
    EACH_PLANE(STORE)
}
