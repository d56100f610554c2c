// The plane from afar: a blend of the light of two sizes of block.
#include "common/palette.glsl"

uniform sampler2D u_fine, u_coarse;
// Where the picture's bottom left corner lies in each texture, and how far one pixel reaches there.
uniform vec4 u_fine_place, u_coarse_place;
// See FlatProjection::down().
uniform vec2 u_down;
uniform float u_coarse_share;
// 1 if alpha is to be the shade, and 0 for an opaque picture.
uniform float u_transparent;

out vec4 colour;

void main() {
    vec2 way = vec2(gl_FragCoord.x, 0.0) - gl_FragCoord.y * u_down;
    vec4 texel = mix(textureLod(u_fine, u_fine_place.xy + way * u_fine_place.zw, 0.0),
                     textureLod(u_coarse, u_coarse_place.xy + way * u_coarse_place.zw, 0.0), u_coarse_share);
#ifdef STATE_COLOURS
    // See DensityMap::coloured_light().
    colour = vec4(texel.rgb * texel.rgb + (1.0 - texel.a) * palette(0.0), mix(1.0, texel.a, u_transparent));
#else
    // A square root, but less steep near 0, where that would make the steps of the filter sparkle.
    float shade = texel.r * inversesqrt(0.97 * texel.r + 0.03);
    colour = vec4(palette(shade), mix(1.0, shade, u_transparent));
#endif
}
