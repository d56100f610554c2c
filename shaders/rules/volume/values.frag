// One step of a continuous rule in a volume, for the four cells of a texel. u_earlier is from side_sums.frag.
#include "rules/melt.glsl"
#include "rules/volume/rows.glsl"

out vec4 next_cells;

void main() {
    Around around = texels_around();
    Plane plane = plane_above(around, 0);
    const ivec4 PLACES = ivec4(0, 1, 2, 3);
    int own_cells = around.last_in_row ? u_last_cells : 4;
    int cells_before = around.first_in_row ? u_last_cells : 4;
    vec4 sides = textureLod(u_earlier, texel_at(around, plane, 1, 1), 0.0);
    float before =
        dot(textureLod(u_earlier, texel_at(around, plane, 0, 1), 0.0), vec4(equal(PLACES, ivec4(cells_before - 1))));
    float after = textureLod(u_earlier, texel_at(around, plane, 2, 1), 0.0).x;
    vec4 west = vec4(before * float(around.across_exists.x), sides.xyz);
    vec4 east =
        mix(vec4(sides.yzw, 0.0), vec4(after * float(around.across_exists.z)), equal(PLACES, ivec4(own_cells - 1)));

    vec4 cells = row_at(around, 1, 1);
#if defined(MOORE)
    vec4 in_column = sides - cells;
#elif defined(FACES)
    vec4 in_column = face_rows(around);
#elif defined(EDGES)
    vec4 in_column = edge_rows(around);
#else
    vec4 in_column = vec4(0.0);
#endif
#ifdef BETA_MAP
    vec4 beta = beta_of(texelFetch(u_shades, ivec2(around.across.y, around.down.y), 0));
#else
    vec4 beta = vec4(u_beta);
#endif
    next_cells = melted(cells, west + east + in_column, beta) * vec4(lessThan(PLACES, ivec4(own_cells)));
}
