// Continuous cells: a texel holds four of one row. Those past the row's end are 0.
uniform sampler2D u_cells;
uniform ivec2 u_size;
uniform ivec2 u_texels;

const ivec2 TEXEL = ivec2(4, 1);
const ivec4 FOUR_COLUMNS = ivec4(0, 1, 2, 3);

float pick(vec4 values, int index) {
    vec2 pair = (index & 2) != 0 ? values.zw : values.xy;
    return (index & 1) != 0 ? pair.y : pair.x;
}

// A cell within the world.
float cell_value(ivec2 cell) {
    return pick(texelFetch(u_cells, ivec2(cell.x >> 2, cell.y), 0), cell.x);
}
