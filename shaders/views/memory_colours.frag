// Colours the cells from their history, cross-fading from the previous generation to the present one.
#include "common/palette.glsl"

// As cell_memory.frag writes it.
uniform sampler2D u_memory;
// From the generation before, 0, to the present one, 1.
uniform float u_fade;

out vec4 colour;

#ifdef STATE_COLOURS
vec4 remembered_colour(float state, vec4 memory) {
    float age = state == memory.x ? floor(memory.z / 256.0) : 0.0;
    vec4 own = mix(state_colour(uint(state)), state_colour(0u), 0.7 * (1.0 - exp(-age / 10.0)));
    float glowing = mod(memory.z, 256.0);
    return mix(own, state_colour(uint(glowing)), glowing == state || glowing == memory.x ? 0.0 : memory.w);
}

void main() {
    vec4 memory = texelFetch(u_memory, ivec2(gl_FragCoord.xy), 0);
    colour = mix(remembered_colour(memory.y, memory), remembered_colour(memory.x, memory), u_fade);
}
#else
void main() {
    vec4 memory = texelFetch(u_memory, ivec2(gl_FragCoord.xy), 0);
    // Light is blended, not shades: a dense world would pulse as all its cells passed through the middle colours.
    colour =
        vec4(mix(palette(memory.y), palette(memory.x), u_fade), mix(memory.y, memory.x, smoothstep(0.0, 1.0, u_fade)));
}
#endif
