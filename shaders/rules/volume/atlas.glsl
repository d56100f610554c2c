// Finds texels in a VolumeTexture. A texel holds part of one row: 128 discrete cells, with the leftmost in the lowest
// bit of x and a layer for each bit of the state, or 4 continuous cells. A plane is a rectangle of u_texels.xy texels.
// The texture has columns of u_stacked planes each.
#ifdef PLANES
uniform usampler2DArray u_cells;
uniform usampler2DArray u_earlier;
#else
uniform sampler2DArray u_cells;
uniform sampler2DArray u_earlier;
#endif
uniform ivec3 u_texels;
uniform int u_stacked;
// 1 if the edges wrap, and 0 if they are dead.
uniform int u_wraps;
// How many cells a row's last texel has.
uniform int u_last_cells;

// Along each axis, the texel before this fragment's (x), its own (y), and the one after (z).
struct Around {
    ivec3 across, down;
    // The corners of the three planes.
    ivec3 plane_x, plane_y;
    // Each is 0 if that texel lies past a dead edge, else 1.
    ivec3 across_exists, down_exists, plane_exists;
    bool first_in_row, last_in_row;
};

// Integer division is slow on many GPUs. The half keeps rounding from crossing a whole number.
ivec3 quotients(ivec3 values, ivec3 divisors) {
    return ivec3((vec3(values) + 0.5) / vec3(divisors));
}

ivec3 wrapped_around(int at, int count) {
    return ivec3(at == 0 ? count - 1 : at - 1, at, at == count - 1 ? 0 : at + 1);
}

ivec3 exist_around(int at, int count) {
    return ivec3(at == 0 ? u_wraps : 1, 1, at == count - 1 ? u_wraps : 1);
}

Around texels_around() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    ivec2 tile = quotients(ivec3(texel, 0), u_texels).xy;
    // The last column may have room past the last plane. What is written there is never read.
    ivec3 at = ivec3(texel - tile * u_texels.xy, min(tile.x * u_stacked + tile.y, u_texels.z - 1));
    ivec3 planes = wrapped_around(at.z, u_texels.z);
    ivec3 columns = quotients(planes, ivec3(u_stacked));
    return Around(wrapped_around(at.x, u_texels.x), wrapped_around(at.y, u_texels.y), columns * u_texels.x,
                  (planes - columns * u_stacked) * u_texels.y, exist_around(at.x, u_texels.x),
                  exist_around(at.y, u_texels.y), exist_around(at.z, u_texels.z), at.x == 0, at.x == u_texels.x - 1);
}

// The texel in layer 0 at these places of `around`, each from 0 to 2.
ivec3 texel_at(Around around, int x, int y, int z) {
    return ivec3(around.plane_x[z] + around.across[x], around.plane_y[z] + around.down[y], 0);
}
