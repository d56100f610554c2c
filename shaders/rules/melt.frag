// One step of a B/S rule's continuous form (see docs/rules.md) on four cells. Every cell always takes this one path,
// in the same channel, so a run repeats bit for bit however it is batched.
#include "common/values.glsl"

uniform ivec2 u_wraps;
uniform float u_beta, u_threshold, u_dt;
uniform float u_birth_height, u_birth_falloff, u_survival_height, u_survival_falloff;

// birth_distance(sum) and survival_distance(sum), to the nearest of the rule's cores.
#include "generated"

out vec4 next_cells;

// Drivers differ on what exp() gives past a float's range.
vec4 bounded_exp(vec4 x) {
    return exp(clamp(x, -40.0, 40.0));
}

// The cells of this texel's columns in row y, and the sums of the two beside each.
vec4 load_row(int y, out vec4 sides) {
    int texel = int(gl_FragCoord.x);
    int last = u_texels.x - 1;
    float present = (y >= 0 && y < u_size.y) || u_wraps.y != 0 ? 1.0 : 0.0;
    y = y < 0 ? u_size.y - 1 : (y >= u_size.y ? 0 : y);

    vec4 cells = present * texelFetch(u_cells, ivec2(texel, y), 0);
    float west = present * cell_value(ivec2(texel == 0 ? u_size.x - 1 : 4 * texel - 1, y));
    float east = present * texelFetch(u_cells, ivec2(texel == last ? 0 : texel + 1, y), 0).x;
    if (u_wraps.x == 0) {
        west = texel == 0 ? 0.0 : west;
        east = texel == last ? 0.0 : east;
    }
    // A row can end inside a texel.
    bvec4 ends_row = equal(4 * texel + FOUR_COLUMNS, ivec4(u_size.x - 1));
    sides = vec4(west, cells.xyz) + mix(vec4(cells.yzw, east), vec4(east), ends_row);
    return cells;
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec4 above_sides, own_sides, below_sides;
    vec4 above = load_row(texel.y - 1, above_sides);
    vec4 cells = load_row(texel.y, own_sides);
    vec4 below = load_row(texel.y + 1, below_sides);
    vec4 sum = (above_sides + below_sides) + (own_sides + (above + below));

    vec4 to_birth = birth_distance(sum);
    vec4 to_survival = survival_distance(sum);
    vec4 birth = u_birth_height * bounded_exp(u_birth_falloff * to_birth * to_birth);
    vec4 survival = u_survival_height * bounded_exp(u_survival_falloff * to_survival * to_survival);
    vec4 response = birth + cells * (survival - birth);
    vec4 target = 1.0 / (1.0 + bounded_exp(u_beta * (u_threshold - response)));
    vec4 in_world = vec4(lessThan(4 * texel.x + FOUR_COLUMNS, ivec4(u_size.x)));
    next_cells = in_world * clamp(cells + u_dt * (target - cells), 0.0, 1.0);
}
