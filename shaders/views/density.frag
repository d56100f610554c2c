// The plane from afar: a blend of the light of two sizes of block.
#include "common/palette.glsl"

uniform sampler2D u_fine, u_coarse;
// Where the picture's bottom left corner lies in each texture, and how far one pixel reaches there.
uniform vec4 u_fine_place, u_coarse_place;
uniform float u_coarse_share;
// 1 if alpha is to be the shade, and 0 for an opaque picture.
uniform float u_transparent;

out vec4 colour;

void main() {
    float fine = textureLod(u_fine, u_fine_place.xy + gl_FragCoord.xy * u_fine_place.zw, 0.0).r;
    float coarse = textureLod(u_coarse, u_coarse_place.xy + gl_FragCoord.xy * u_coarse_place.zw, 0.0).r;
    float light = mix(fine, coarse, u_coarse_share);
    // A square root, but less steep near 0, where that would make the steps of the filter sparkle.
    float shade = light * inversesqrt(0.97 * light + 0.03);
    colour = vec4(palette(shade), mix(1.0, shade, u_transparent));
}
