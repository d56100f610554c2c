// The glow's bright pass: downsamples the picture, and keeps how far it stands out from the background.
uniform sampler2D u_picture;
uniform vec2 u_part;
uniform vec3 u_background;
// 1 if cells are lighter than the background, and -1 if they are darker.
uniform float u_direction;

out vec4 colour;

void main() {
    vec3 sum = vec3(0.0);
    for (int index = 0; index < 16; ++index) {
        vec2 place = floor(gl_FragCoord.xy) + (vec2(index & 3, index >> 2) + 0.5) / 4.0;
        sum += textureLod(u_picture, place * u_part, 0.0).rgb;
    }
    colour = vec4(max(u_direction * (sum / 16.0 - u_background), 0.0), 1.0);
}
