// The rows of continuous cells around a texel's own: four that share a face with it, and four that share only an edge.
#include "rules/volume/atlas.glsl"

vec4 row_at(Around around, int y, int z) {
    Plane plane = plane_above(around, z - 1);
    return textureLod(u_cells, texel_at(around, plane, 1, y), 0.0) * float(around.down_exists[y] & plane.exists);
}

vec4 face_rows(Around around) {
    return (row_at(around, 0, 1) + row_at(around, 2, 1)) + (row_at(around, 1, 0) + row_at(around, 1, 2));
}

vec4 edge_rows(Around around) {
    return (row_at(around, 0, 0) + row_at(around, 2, 0)) + (row_at(around, 0, 2) + row_at(around, 2, 2));
}
