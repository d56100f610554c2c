// One axis of a separable blur. The kernel is a narrow Gaussian plus a wide, faint one, like the glare of a lens.
uniform sampler2D u_picture;
uniform vec2 u_pixel_size;
uniform vec2 u_stride;

out vec4 colour;

void main() {
    vec4 sum = vec4(0.0);
    for (int index = -6; index <= 6; ++index) {
        float away = float(index * index);
        vec3 light = textureLod(u_picture, (gl_FragCoord.xy + float(index) * u_stride) * u_pixel_size, 0.0).rgb;
        sum += (exp(-away / 3.0) + 0.35 * exp(-away / 16.0)) * vec4(light, 1.0);
    }
    colour = sum / sum.a;
}
