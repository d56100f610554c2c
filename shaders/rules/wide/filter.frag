// A tile's frequencies times a kernel's, which lie four columns to a texel with their axes swapped.
uniform sampler2D u_frequencies;
uniform sampler2D u_gains;

out vec4 filtered;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec4 gains = texelFetch(u_gains, ivec2(at.y, at.x >> 2), 0);
    filtered = dot(gains, vec4(equal(ivec4(at.x & 3), ivec4(0, 1, 2, 3)))) * texelFetch(u_frequencies, at, 0);
}
