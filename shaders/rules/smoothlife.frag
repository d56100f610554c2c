// SmoothLife's transition, from each cell's means over its disk and its ring.
uniform sampler2D u_values;
uniform sampler2D u_means0;
uniform sampler2D u_means1;
uniform float u_birth_low, u_birth_high, u_survival_low, u_survival_high, u_disk_width, u_ring_width, u_dt;
// 1 to grow by 2s - 1, and 0 to move towards s.
uniform float u_growing;

out vec4 next_values;

vec4 soft_step(vec4 x, vec4 middle, float width) {
    return 1.0 / (1.0 + exp(clamp(-4.0 * (x - middle) / width, -40.0, 40.0)));
}

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec4 values = texelFetch(u_values, at, 0);
    vec4 alive = soft_step(texelFetch(u_means0, at, 0), vec4(0.5), u_disk_width);
    vec4 ring = texelFetch(u_means1, at, 0);
    vec4 target = soft_step(ring, mix(vec4(u_birth_low), vec4(u_survival_low), alive), u_ring_width) *
                  (1.0 - soft_step(ring, mix(vec4(u_birth_high), vec4(u_survival_high), alive), u_ring_width));
    next_values = clamp(values + u_dt * (target - mix(values, 1.0 - target, u_growing)), 0.0, 1.0);
}
