// Continuous cells: a texel holds 2×2 of them, in reading order. Cell (0, 0) lies at u_offset in the first texel, and
// all cells outside the world are 0.
uniform sampler2D u_cells;
uniform ivec2 u_size;
uniform ivec2 u_texels;
uniform ivec2 u_offset;

const ivec2 TEXEL = ivec2(2, 2);
const ivec4 COLUMN_OF = ivec4(0, 1, 0, 1);
const ivec4 ROW_OF = ivec4(0, 0, 1, 1);

float pick(vec4 values, ivec2 at) {
    vec2 pair = (at.y & 1) != 0 ? values.zw : values.xy;
    return (at.x & 1) != 0 ? pair.y : pair.x;
}

// A cell within the world.
float cell_value(ivec2 cell) {
    ivec2 at = cell + u_offset;
    return pick(texelFetch(u_cells, at >> 1, 0), at);
}

// 1 for each of a texel's cells that lies from `first` up to `end`, counted from its corner.
vec4 texel_mask(ivec2 first, ivec2 end) {
    return vec4(greaterThanEqual(COLUMN_OF, ivec4(first.x))) * vec4(lessThan(COLUMN_OF, ivec4(end.x))) *
           vec4(greaterThanEqual(ROW_OF, ivec4(first.y))) * vec4(lessThan(ROW_OF, ivec4(end.y)));
}

// Texels move by half their size at each generation. This is the first cell of a texel of the next one.
ivec2 next_corner(ivec2 texel) {
    return texel * TEXEL + u_offset - 1;
}

vec4 next_in_world(ivec2 texel) {
    return texel_mask(-next_corner(texel), u_size - next_corner(texel));
}

// Zero outside the texture, where a plain fetch is undefined.
vec4 fetch_values(ivec2 texel) {
    ivec2 inside = clamp(texel, ivec2(0), u_texels - 1);
    return inside == texel ? texelFetch(u_cells, inside, 0) : vec4(0.0);
}

// The cells that a texel of the next generation will hold, as they are now.
vec4 values_before(ivec2 texel) {
    ivec2 first = texel + u_offset - 1;
    return vec4(fetch_values(first).w, fetch_values(first + ivec2(1, 0)).z, fetch_values(first + ivec2(0, 1)).y,
                fetch_values(first + ivec2(1, 1)).x);
}
