// An image with row 0 on top, pixel for pixel.
uniform sampler2D u_image;
uniform ivec2 u_top_left;

out vec4 colour;

void main() {
    colour = texelFetch(u_image, (ivec2(gl_FragCoord.xy) - u_top_left) * ivec2(1, -1), 0);
}
