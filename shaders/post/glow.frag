// Scales the blurred light up to the picture, whose bottom left corner lies at u_corner in the target.
uniform sampler2D u_light;
uniform vec2 u_corner;
uniform vec2 u_picture_size;
uniform float u_strength;

out vec4 colour;

void main() {
    colour = vec4(textureLod(u_light, (gl_FragCoord.xy - u_corner) / u_picture_size, 0.0).rgb, u_strength);
}
