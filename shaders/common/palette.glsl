// 256 colours from dead to alive, in linear light.
uniform sampler2D u_palette;

vec3 palette(float value) {
    return texelFetch(u_palette, ivec2(clamp(value, 0.0, 1.0) * 255.0 + 0.5, 0), 0).rgb;
}
