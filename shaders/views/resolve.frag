// Scales a ray-traced picture to its pane. With AVERAGED it was supersampled, and each pixel averages four samples.
uniform sampler2D u_picture;
uniform vec2 u_texel_size;
// The pane's bottom left corner in the target, and which of the pane's rays is u_picture's first.
uniform vec2 u_corner;
uniform vec2 u_first_ray;
uniform vec2 u_rays_per_pixel;

out vec4 colour;

vec4 traced_at(vec2 pixel) {
    return textureLod(u_picture, (pixel * u_rays_per_pixel - u_first_ray) * u_texel_size, 0.0);
}

void main() {
    vec2 at = gl_FragCoord.xy - u_corner;
#ifdef AVERAGED
    vec2 spread = vec2(0.25, -0.25);
    vec4 light = 0.25 * (traced_at(at + spread.xx) + traced_at(at + spread.xy) + traced_at(at + spread.yx) +
                         traced_at(at + spread.yy));
#else
    vec4 light = traced_at(at);
#endif
    // Dithering keeps the dark background from banding.
    float noise = light.a * (fract(dot(at, vec2(0.7548777, 0.5698403))) - 0.5);
    colour = vec4(max(light.rgb + noise * 0.006 * sqrt(max(light.rgb, 0.0025)), 0.0), light.a);
}
