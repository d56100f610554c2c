// Takes the background out of a picture, whose alpha says how much of each pixel is covered. The result has straight
// alpha, and laying it over that background in sRGB gives the picture back.
#include "common/colour.glsl"

uniform sampler2D u_picture;
// In sRGB.
uniform vec3 u_background;

out vec4 colour;

void main() {
    vec4 pixel = texelFetch(u_picture, ivec2(gl_FragCoord.xy), 0);
    vec3 difference = to_srgb(pixel.rgb) - u_background;
    // Glow and grid lines cover nothing, so they get the least alpha at which their colour is still possible.
    vec3 room = max(mix(u_background, 1.0 - u_background, step(0.0, difference)), 0.01);
    vec3 needed = step(1.5 / 255.0, abs(difference)) * abs(difference) / room;
    float alpha = min(max(pixel.a, max(needed.r, max(needed.g, needed.b))), 1.0);
    colour = vec4(u_background + (alpha > 0.0 ? difference / alpha : vec3(0.0)), alpha);
}
