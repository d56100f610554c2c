// An image with row 0 on top, pixel for pixel.
uniform sampler2D u_image;
uniform ivec2 u_top_left;
uniform float u_opacity;

out vec4 colour;

void main() {
    colour = texelFetch(u_image, (ivec2(gl_FragCoord.xy) - u_top_left) * ivec2(1, -1), 0);
    colour.a *= u_opacity;
}
