// Undoes the conversion that WebGL2 always makes at an sRGB texture. It writes the stored values of such a picture to a
// plain target, of the same size unless SCALED. With DECODE it takes them back.
#include "common/colour.glsl"

uniform sampler2D u_picture;
// Where the picture goes in the target, in pixels.
uniform vec2 u_corner, u_size;

out vec4 colour;

void main() {
#ifdef SCALED
    vec4 pixel = texture(u_picture, (gl_FragCoord.xy - u_corner) / u_size);
#else
    vec4 pixel = texelFetch(u_picture, ivec2(gl_FragCoord.xy), 0);
#endif
#ifdef DECODE
    colour = vec4(from_srgb(pixel.rgb), pixel.a);
#else
    colour = vec4(to_srgb(pixel.rgb), pixel.a);
#endif
}
