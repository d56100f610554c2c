// Draws an image, whose row 0 is its top, pixel for pixel.
uniform sampler2D u_image;
uniform ivec2 u_top_left;
uniform float u_opacity;

out vec4 colour;

void main() {
    colour = texelFetch(u_image, (ivec2(gl_FragCoord.xy) - u_top_left) * ivec2(1, -1), 0);
    colour.a *= u_opacity;
}
