// Finds texels in a VolumeTexture. A texel holds part of one row: 128 discrete cells, with the leftmost in the lowest
// bit of x, or 4 continuous cells. A plane is a rectangle of u_texels.xy texels, and there are u_texels.z of them.
// GROUP planes share a rectangle, each in a layer of its own; or else the layers are the PLANES bits of the state. The
// texture has columns of u_stacked rectangles each.
#ifdef PLANES
uniform usampler2DArray u_cells;
uniform usampler2DArray u_earlier;
#else
uniform sampler2DArray u_cells;
uniform sampler2DArray u_earlier;
#endif
uniform ivec3 u_texels;
uniform int u_stacked;
uniform vec2 u_texel_size;
// How many cells a row's last texel has.
uniform int u_last_cells;

// WRAPS is 1 if the edges wrap, and 0 if they are dead.

struct Around {
    // Along each axis, the texel before this fragment's (x), its own (y), and the one after (z).
    ivec3 across, down;
    // Each is 0 if that texel lies past a dead edge, else 1.
    ivec3 across_exists, down_exists;
    bool first_in_row, last_in_row;
    int first_plane;
};

struct Plane {
    // Its first texel, and its layer.
    ivec3 corner;
    int exists;
};

// Integer division is slow on many GPUs. The half keeps rounding from crossing a whole number.
int quotient(int value, int divisor) {
    return int((float(value) + 0.5) / float(divisor));
}

ivec3 wrapped_around(int at, int count) {
    return ivec3(at == 0 ? count - 1 : at - 1, at, at == count - 1 ? 0 : at + 1);
}

ivec3 exist_around(int at, int count) {
    return ivec3(at == 0 ? WRAPS : 1, 1, at == count - 1 ? WRAPS : 1);
}

// The texture may have room past the last plane. What is written there is never read.
Around texels_around() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    ivec2 tile = ivec2(quotient(texel.x, u_texels.x), quotient(texel.y, u_texels.y));
    ivec2 at = texel - tile * u_texels.xy;
    return Around(wrapped_around(at.x, u_texels.x), wrapped_around(at.y, u_texels.y), exist_around(at.x, u_texels.x),
                  exist_around(at.y, u_texels.y), at.x == 0, at.x == u_texels.x - 1,
                  GROUP * (tile.x * u_stacked + tile.y));
}

// The plane this far above the fragment's first, from -1 on.
Plane plane_above(Around around, int up) {
    int z = around.first_plane + up;
    int wrapped = z < 0 ? u_texels.z - 1 : (z < u_texels.z ? z : 0);
    int tile = quotient(wrapped, GROUP), column = quotient(tile, u_stacked);
    return Plane(ivec3(ivec2(column, tile - column * u_stacked) * u_texels.xy, wrapped - GROUP * tile),
                 z == wrapped ? 1 : WRAPS);
}

// The texture coordinates of the texel at these places of `around`, each from 0 to 2. Software GL samples faster than
// it fetches. The position is a texel's centre, so rounding cannot pick another.
vec3 texel_at(Around around, Plane plane, int x, int y) {
    return vec3((vec2(plane.corner.xy + ivec2(around.across[x], around.down[y])) + 0.5) * u_texel_size, plane.corner.z);
}
