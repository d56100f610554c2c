// Row 0 has 256 colours from dead to alive, in linear light. Row 1 has those of the states, if the rule gives them any.
uniform sampler2D u_palette;

vec3 palette(float value) {
    return texelFetch(u_palette, ivec2(clamp(value, 0.0, 1.0) * 255.0 + 0.5, 0), 0).rgb;
}

// Alpha is the state's height, which takes the place of a shade.
vec4 state_colour(uint state) {
    return texelFetch(u_palette, ivec2(state, 1), 0);
}

// The cube roots of the luminance of palette(0) and palette(1). A palette's lightness runs evenly between them.
uniform vec2 u_lightness;
// From 0 to 1: how far shades blend linearly instead, which keeps the light more even if they are smoothed afterwards.
uniform float u_linearity;

// The shade whose colour is as bright as a blend of two shades' colours. So a fade stays on the palette, where mixing
// colours would turn them grey, and yet a dense world does not pulse as all its cells pass through the middle colours.
float blend_shades(float from, float to, float fraction) {
    vec2 ends = mix(u_lightness.xx, u_lightness.yy, vec2(from, to));
    ends *= ends * ends;
    float lightness = pow(max(mix(ends.x, ends.y, fraction), 1e-9), 1.0 / 3.0);
    float shade = clamp((lightness - u_lightness.x) / (u_lightness.y - u_lightness.x), min(from, to), max(from, to));
    return mix(shade, mix(from, to, fraction), u_linearity);
}
