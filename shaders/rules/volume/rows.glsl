// The rows of continuous cells around a texel's own: four that share a face with it, and four that share only an edge.
#include "rules/volume/atlas.glsl"

vec4 row_at(Around around, int y, int z) {
    return texelFetch(u_cells, texel_at(around, 1, y, z), 0) * float(around.down_exists[y] & around.plane_exists[z]);
}

vec4 face_rows(Around around) {
    return (row_at(around, 0, 1) + row_at(around, 2, 1)) + (row_at(around, 1, 0) + row_at(around, 1, 2));
}

vec4 edge_rows(Around around) {
    return (row_at(around, 0, 0) + row_at(around, 2, 0)) + (row_at(around, 0, 2) + row_at(around, 2, 2));
}
