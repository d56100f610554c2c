// The world from above. Positions are in texels of u_colours, and colours are in linear light.
uniform sampler2D u_colours;
// The part of it that was drawn; its outermost texels are dead or out of view.
uniform vec2 u_used;
uniform vec2 u_texel_size;
// The position of the picture's bottom left corner, and the texels in one pixel.
uniform vec2 u_corner;
uniform float u_step;
// Left, top, right and bottom.
uniform vec4 u_world;
uniform vec3 u_surround;
// The lines between cells: their colour, their strength, and their width in pixels.
uniform vec4 u_line;
uniform float u_line_width;

out vec4 colour;

vec3 light_at(vec2 at) {
    return textureLod(u_colours, clamp(at, vec2(0.5), u_used - 0.5) * u_texel_size, 0.0).rgb;
}

void main() {
    vec2 at = u_corner + vec2(1.0, -1.0) * gl_FragCoord.xy * u_step;
#ifdef MINIFIED
    vec2 spread = vec2(0.3, -0.3) * u_step;
    vec3 light =
        (light_at(at + spread.xx) + light_at(at + spread.xy) + light_at(at + spread.yx) + light_at(at + spread.yy)) /
        4.0;
#else
    // Filtering only within a pixel of a cell's side gives each pixel its exact share of the cells that it covers.
    vec2 side = floor(at + 0.5);
    vec2 pixels_off = (at - side) / u_step;
    vec3 light = light_at(side + clamp(pixels_off, -0.5, 0.5));
    vec2 on_line = clamp(0.5 * u_line_width + 0.5 - abs(pixels_off), 0.0, min(u_line_width, 1.0));
    light = mix(light, u_line.rgb, u_line.a * max(on_line.x, on_line.y));
#endif
    vec2 inside = clamp(min(at - u_world.xy, u_world.zw - at) / u_step + 0.5, 0.0, 1.0);
    colour = vec4(mix(u_surround, light, inside.x * inside.y), 1.0);
}
