// Measures each part of a picture for a StrobeDetector: its mean luminance, and its mean excess of red.
#include "common/colour.glsl"

uniform sampler2D u_picture;
uniform vec2 u_part;

out vec4 reading;

void main() {
    const int SAMPLES = 64;
    // The R2 low-discrepancy sequence, whose samples spread evenly and do not alias with a grid of cells.
    const vec2 STRIDE = vec2(0.7548776662, 0.5698402910);
    vec2 part = floor(gl_FragCoord.xy);
    vec2 sum = vec2(0.0);
    for (int index = 0; index < SAMPLES; ++index) {
        vec2 place = fract(STRIDE * (float(index) + 7.0 * part.x + 13.0 * part.y));
        vec3 light = textureLod(u_picture, (part + place) * u_part, 0.0).rgb;
        sum += vec2(luminance(light), max(light.r - light.g - light.b, 0.0));
    }
    reading = vec4(sum / float(SAMPLES), 0.0, 0.0);
}
