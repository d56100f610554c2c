// The world from above. Positions are in texels of u_colours, and colours are in linear light.
#include "common/palette.glsl"

// Each cell's colour, and its shade.
uniform sampler2D u_colours;
// The part of u_colours that was drawn. Its outermost texels are dead or out of view.
uniform vec2 u_used;
uniform vec2 u_texel_size;
// The position of the picture's bottom left corner, and the texels in one pixel.
uniform vec2 u_corner;
uniform float u_step;
// See FlatProjection::down().
uniform vec2 u_down;
// The world's left, top, right and bottom edges.
uniform vec4 u_world;
uniform vec3 u_surround;
uniform vec3 u_dead;
// The lines between cells: their colour, their strength, and their width in pixels.
uniform vec4 u_line;
uniform float u_line_width;
// Every tenth line is bolder: its colour and strength, and a position through which two of them pass.
uniform vec4 u_tenth_line;
uniform vec2 u_tenth_origin;
// 1 if alpha is to be the share of the pixel that cells cover, and 0 for an opaque picture.
uniform float u_transparent;
uniform float u_relief;

out vec4 colour;

vec4 colour_at(vec2 at) {
    return textureLod(u_colours, clamp(at, vec2(0.5), u_used - 0.5) * u_texel_size, 0.0);
}

// Each shape defines light_at(), a colour with its shade in alpha, and slope_at(), the gradient of its surface.
#if defined(MINIFIED)
vec4 light_at(vec2 at) {
    // At one cell to a pixel the taps coincide, so nothing pops as a zoom passes that.
    vec2 spread = vec2(1.0, -1.0) * min(0.3 * u_step, 1.2 * (u_step - 1.0));
    return 0.25 * (colour_at(at + spread.xx) + colour_at(at + spread.xy) + colour_at(at + spread.yx) +
                   colour_at(at + spread.yy));
}
#elif defined(SMOOTH)
// With FADING, u_colours comes from cell_memory.frag: x is the shade now, and y the shade a generation ago.
uniform float u_fade;
// For relief: how tall a live cell stands, in cells, and the shade at which drops begin.
uniform float u_height, u_level;
// From 0 to 1: how far the drops have parted into a bead for each cell.
uniform float u_beading;

vec2 shades_at(vec2 at) {
#ifdef FADING
    return colour_at(at).xy;
#else
    return colour_at(at).aa;
#endif
}

#ifdef RELIEF
#define SHARPNESS (0.5 - 0.4 * u_relief)
#else
#define SHARPNESS 0.5
#endif
#include "views/spline.glsl"

vec4 light_at(vec2 at) {
    vec2 shades = spline_at(at);
    // Only the shade blends on the palette. Colours that did would flicker through its middle with each generation.
    return vec4(mix(palette(shades.y), palette(shades.x), u_fade),
                shades.x == shades.y ? shades.x : blend_shades(shades.y, shades.x, u_fade));
}

vec2 slope_at(vec2 at, float shade) {
    vec2 weights = u_height * vec2(u_fade, 1.0 - u_fade);
    return vec2(dot(spline_slope(at, vec2(1.0, 0.0)), weights), dot(spline_slope(at, vec2(0.0, 1.0)), weights));
}
#elif defined(SMOOTH_STATES)
// States cannot be blended as shades are. So the spline rounds off their outline, and their colours run together within
// it.
vec2 shades_at(vec2 at) {
    return colour_at(at).aa;
}

#define SHARPNESS 0.0
#include "views/spline.glsl"

vec4 light_at(vec2 at) {
    vec4 blend = colour_at(at);
    vec3 own = max(u_dead + (blend.rgb - u_dead) / max(blend.a, 0.02), 0.0);
    float cover = smoothstep(0.28 - 0.6 * u_step, 0.28 + 0.6 * u_step, spline_at(at).x) * min(8.0 * blend.a, 1.0);
    return vec4(mix(u_dead, own, cover), cover);
}

vec2 slope_at(vec2 at, float shade) {
    return 2.0 * shade * vec2(spline_slope(at, vec2(1.0, 0.0)).x, spline_slope(at, vec2(0.0, 1.0)).x);
}
#elif defined(HEXAGONS)
const float ROW_HEIGHT = 0.8660254;

// A way in the world as it lies in the picture, in cells' widths.
vec2 unskewed(vec2 way) {
    return vec2(way.x - 0.5 * way.y, ROW_HEIGHT * way.y);
}

vec2 nearer(vec2 at, vec2 one, vec2 other) {
    return length(unskewed(at - one)) <= length(unskewed(at - other)) ? one : other;
}

vec2 hexagon_centre(vec2 at) {
    vec2 first = floor(at - 0.5) + 0.5;
    return nearer(at, nearer(at, first, first + vec2(1.0, 0.0)), nearer(at, first + vec2(0.0, 1.0), first + 1.0));
}

// The distance to the nearest side of a point's hexagon.
float depth_in_hexagon(vec2 at) {
    vec2 offset = abs(unskewed(at - hexagon_centre(at)));
    return 0.5 - max(offset.x, 0.5 * offset.x + ROW_HEIGHT * offset.y);
}

// A fine gap both parts the hexagons and smooths their sides.
vec4 light_at(vec2 at) {
    return mix(vec4(u_dead, 0.0), colour_at(hexagon_centre(at)),
               clamp((depth_in_hexagon(at) - 0.03) / u_step + 0.6, 0.0, 1.0));
}

vec2 slope_at(vec2 at, float shade) {
    vec2 offset = unskewed(at - hexagon_centre(at));
    return -1.5 * offset / max(length(offset), 0.01) * (1.0 - smoothstep(0.04, 0.26, depth_in_hexagon(at))) *
           min(2.0 * shade, 1.0);
}
#elif defined(ROUND)
const float RADIUS = 0.46;

vec4 light_at(vec2 at) {
    vec2 centre = floor(at) + 0.5;
    return mix(vec4(u_dead, 0.0), colour_at(centre), clamp((RADIUS - distance(at, centre)) / u_step + 0.5, 0.0, 1.0));
}

// A dome.
vec2 slope_at(vec2 at, float shade) {
    vec2 offset = (fract(at) - 0.5) / RADIUS;
    return -offset * inversesqrt(max(1.0 - dot(offset, offset), 0.15)) * min(2.0 * shade, 1.0);
}
#else
// Antialiased square cells: linear filtering is confined to one pixel around each cell's side, which gives each pixel
// its exact coverage.
vec4 light_at(vec2 at) {
    vec2 side = floor(at + 0.5);
    return colour_at(side + clamp((at - side) / u_step, -0.5, 0.5));
}

// A tile with a bevel.
vec2 slope_at(vec2 at, float shade) {
    vec2 offset = fract(at) - 0.5;
    return -1.5 * sign(offset) * smoothstep(0.24, 0.46, abs(offset)) * min(2.0 * shade, 1.0);
}
#endif

#ifdef ICONS
#include "views/icons.glsl"
#endif

#ifdef RELIEF
// Lights a glossy surface from the top left. Level ground keeps its colour.
vec3 lit(vec4 light, vec2 slope) {
    const vec3 SUN = vec3(-0.48, -0.6, 0.64);
    const vec3 HALFWAY = vec3(-0.265, -0.3313, 0.9055);
    vec3 normal = normalize(vec3(-slope, 1.0));
    float diffuse = mix(0.3, 1.0, max(dot(normal, SUN), 0.0) / SUN.z);
    float highlight = pow(max(dot(normal, HALFWAY), 1e-4), 90.0) * smoothstep(0.1, 0.4, light.a);
    return diffuse * light.rgb + 0.55 * highlight;
}

#ifdef SMOOTH
// Values above a level stand up as drops with crisp rims, and cast shadows on the gentler ground of those below it.
vec4 with_relief(vec4 light, vec2 at) {

    vec2 slope = slope_at(at, light.a);
    float height = light.a;
    if (u_beading > 0.0) {
        vec2 offset = 2.0 * fract(at) - 1.0;
        vec2 shades = shades_at(floor(at) + 0.5);
        float own = blend_shades(shades.y, shades.x, u_fade);
        float away = length(offset);
        height = mix(height, own * max(1.0 - away * away * away, 0.0), u_beading);
        slope = mix(slope, -2.0 * u_height * own * step(away, 1.0) * away * offset, u_beading);
    }
    float above = height - u_level;
    float in_drop =
        clamp(above * u_height / max((1.0 + 2.0 * u_beading) * length(slope) * u_step, 1e-5) + 0.5, 0.0, 1.0);
    float depth = max(above, 0.0);
    // The spline lowers thin shapes, so a drop's colours are stretched up the palette.
    float shade = mix(u_level + 0.08, 1.0, pow(max(depth / (1.0 - u_level), 1e-6), 0.68));
    vec3 drop = lit(vec4(palette(shade), 1.0), slope * 0.55 * inversesqrt(depth + 0.015));
    float uphill = dot(slope, vec2(-0.62, -0.78)) / u_height;
    float shadow = smoothstep(0.1, 1.5, (light.a + 0.22 * u_height * uphill) / u_level);
    vec3 ground = palette(0.62 * light.a) * (1.0 - 0.75 * shadow);
    return vec4(mix(ground, drop, in_drop), mix(light.a * light.a, 1.0, in_drop));
}
#else
vec4 with_relief(vec4 light, vec2 at) {
    return vec4(lit(light, slope_at(at, light.a)), light.a);
}
#endif
#endif

void main() {
    vec2 at = u_corner + (vec2(gl_FragCoord.x, 0.0) - gl_FragCoord.y * u_down) * u_step;
    vec4 light = light_at(at);
#ifdef ICONS
    light = with_icon(light, at);
#endif
#ifdef RELIEF
    light = mix(light, with_relief(light, at), u_relief);
#endif
#ifdef HEXAGONS
    vec2 pixels_off = vec2(depth_in_hexagon(at) / u_step);
    at = hexagon_centre(at); // so that the world ends with whole hexagons
#else
    vec2 pixels_off = abs(at - floor(at + 0.5)) / u_step;
#endif
    vec2 on_line = clamp(0.5 * u_line_width + 0.5 - pixels_off, 0.0, min(u_line_width, 1.0));
    light = mix(light, vec4(u_line.rgb, 0.0), u_line.a * max(on_line.x, on_line.y));
#ifdef TENTH_LINES
    vec2 tens = (at - u_tenth_origin) / 10.0;
    on_line = clamp(0.75 * u_line_width + 0.5 - 10.0 * abs(tens - floor(tens + 0.5)) / u_step, 0.0, 1.0);
    light = mix(light, vec4(u_tenth_line.rgb, 0.0), u_tenth_line.a * max(on_line.x, on_line.y));
#endif
    vec2 inside = clamp(min(at - u_world.xy, u_world.zw - at) / u_step + 0.5, 0.0, 1.0);
    light = mix(vec4(u_surround, 0.0), light, inside.x * inside.y);
    colour = vec4(light.rgb, mix(1.0, light.a, u_transparent));
}
