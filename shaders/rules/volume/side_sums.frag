// For each continuous cell, the sum that its column adds to the cells at its left and right.
#include "rules/volume/rows.glsl"

// One of MOORE, FACES, EDGES and CORNERS.
#include "generated"

out vec4 sums;

void main() {
    Around around = texels_around();
#if defined(MOORE)
    sums = face_rows(around) + edge_rows(around) + row_at(around, 1, 1);
#elif defined(FACES)
    sums = row_at(around, 1, 1);
#elif defined(EDGES)
    sums = face_rows(around);
#else
    sums = edge_rows(around);
#endif
}
