// One step of a rule table, for the 128 cells of one texel. Four rows go at once, a column at a time: the states are
// taken out of their bit planes, looked up, and put back. See Lookup in engine/rules/table/lookup.hpp.
#include "common/block.glsl"

// The Lookup's entries: four to a texel, in rows of 1024 texels.
uniform sampler2D u_entries;

layout(location = 0) out uvec4 next_cells[PLANES];

// NEXT_STATES, an expression in look_up() and the nine inputs; and KEEPS_EMPTY.
#include "generated"

uint entry_at(uint index) {
    vec4 four = texelFetch(u_entries, ivec2((index >> 2) & 1023u, index >> 12), 0);
    vec2 pair = (index & 2u) != 0u ? four.zw : four.xy;
    return uint((index & 1u) != 0u ? pair.y : pair.x);
}

uvec4 look_up(uvec4 index) {
    return uvec4(entry_at(index.x), entry_at(index.y), entry_at(index.z), entry_at(index.w));
}

// The per-plane steps are unrolled by macro, because drivers differ in whether a loop may index an output.
#define ADD_DIGIT(plane) states |= ((rows[plane] >> column) & 1u) << uint(plane);

uvec4 states_at(uvec4 rows[PLANES], uint column) {
    uvec4 states = uvec4(0u);
    EACH_PLANE(ADD_DIGIT)
    return states;
}

#define LOAD(plane) blocks[plane] = load_block(plane);
#define CLEAR(plane) result[plane] = uvec4(0u);
#define ADD_BITS(plane) any_bits |= blocks[plane].a | blocks[plane].b | blocks[plane].c | blocks[plane].d;
#define PICK_ROWS(plane) pick_rows(blocks[plane], lower != 0u, above[plane], own[plane], below[plane]);
#define KEEP_DIGIT(plane) result[plane] |= ((next >> uint(plane)) & 1u) << (16u * lower + x);
#define STORE(plane) next_cells[plane] = within_world(result[plane]);

// The upper or lower four rows of the texel, and the four that lie one above them and one below.
void pick_rows(Block block, bool lower, out uvec4 above, out uvec4 own, out uvec4 below) {
    own = lower ? block.c : block.b;
    above = uvec4(lower ? block.b.w : block.a.w, own.xyz);
    below = uvec4(own.yzw, lower ? block.d.x : block.c.x);
}

void main() {
    Block blocks[PLANES];
    uvec4 result[PLANES];
    uvec4 any_bits = uvec4(0u);
    EACH_PLANE(LOAD)
    EACH_PLANE(CLEAR)
    EACH_PLANE(ADD_BITS)
    uint halves = KEEPS_EMPTY && any_bits == uvec4(0u) ? 0u : 2u;
    for (uint lower = 0u; lower < halves; ++lower) {
        uvec4 above[PLANES], own[PLANES], below[PLANES];
        EACH_PLANE(PICK_ROWS)
        uvec4 n = states_at(above, 7u), c = states_at(own, 7u), s = states_at(below, 7u);
        uvec4 ne = states_at(above, 8u), e = states_at(own, 8u), se = states_at(below, 8u);
        for (uint x = 0u; x < 16u; ++x) {
            uvec4 nw = n, w = c, sw = s;
            n = ne;
            c = e;
            s = se;
            ne = states_at(above, x + 9u);
            e = states_at(own, x + 9u);
            se = states_at(below, x + 9u);
            uvec4 next = NEXT_STATES;
            EACH_PLANE(KEEP_DIGIT)
        }
    }
    EACH_PLANE(STORE)
}
