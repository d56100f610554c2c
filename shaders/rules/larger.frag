// Larger than Life: each cell's next state, from u_sums, a summed-area table of the live cells.
#include "rules/larger.glsl"

uniform sampler2D u_states_now;
uniform sampler2D u_sums;
// The look-ups that count a neighbourhood: an offset in xy, and a sign in z. See larger::Settings::corners().
uniform sampler2D u_corners;
// Ranges of counts that include the middle cell: for birth in xy, and for survival in zw.
uniform sampler2D u_ranges;
uniform float u_last_state;

out vec4 next_states;

vec4 within(vec4 counts, vec2 limits) {
    return step(limits.x, counts) * step(counts, vec4(limits.y));
}

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec4 counts = vec4(0.0);
    for (int index = 0; index < textureSize(u_corners, 0).x; ++index) {
        vec3 corner = texelFetch(u_corners, ivec2(index, 0), 0).xyz;
        counts = reduced(counts +
                         corner.z *
                             texelFetch(u_sums, clamp(at + ivec2(corner.xy), ivec2(0), textureSize(u_sums, 0) - 1), 0));
    }
    vec4 states = texelFetch(u_states_now, at, 0);
    vec4 dead = vec4(equal(states, vec4(0.0)));
    vec4 alive = vec4(equal(states, vec4(1.0)));
    vec4 lives = vec4(0.0);
    for (int index = 0; index < textureSize(u_ranges, 0).x; ++index) {
        vec4 ranges = texelFetch(u_ranges, ivec2(index, 0), 0);
        lives = max(lives, dead * within(counts, ranges.xy) + alive * within(counts, ranges.zw));
    }
    vec4 faded = (1.0 - dead) * (states + 1.0) * vec4(lessThan(states, vec4(u_last_state)));
    next_states = lives + (1.0 - lives) * faded;
}
