// What the 3D views share: camera rays, the background and lighting. ViewGeometry::Lens describes the camera.
#include "common/colour.glsl"
#include "common/palette.glsl"

uniform vec3 u_eye, u_forward, u_across, u_upward;
uniform float u_spread;
// How many rays the pane has, and which of them is this target's first.
uniform vec2 u_rays, u_first_ray;
// 1 if the background is to be transparent, else 0.
uniform float u_transparent;
uniform vec3 u_sun;
uniform vec3 u_surround;

out vec4 colour;

struct Ray {
    vec3 origin, direction;
};

// This pixel's position, from -1 to 1 along each axis.
vec2 on_screen() {
    return 2.0 * (gl_FragCoord.xy + u_first_ray) / u_rays - 1.0;
}

// A number from 0 to 1 that differs between neighbouring rays, so that a few samples for each average out.
float jitter() {
    return fract(dot(gl_FragCoord.xy + u_first_ray, vec2(0.7548777, 0.5698403)));
}

Ray camera_ray() {
    vec3 offset = on_screen().x * u_across + on_screen().y * u_upward;
    vec3 direction = normalize(u_forward + (1.0 - u_spread) * offset);
    // No component of the direction may be 0, because intersection tests divide by it.
    return Ray(u_eye + u_spread * offset, mix(direction, vec3(1e-6), lessThan(abs(direction), vec3(1e-6))));
}

// The slab test: the distances at which a ray enters (x) and leaves (y) a box. It misses if x > y.
vec2 intersect_box(Ray ray, vec3 low, vec3 high) {
    vec3 to_low = (low - ray.origin) / ray.direction;
    vec3 to_high = (high - ray.origin) / ray.direction;
    vec3 entries = min(to_low, to_high);
    vec3 exits = max(to_low, to_high);
    return vec2(max(max(entries.x, entries.y), max(entries.z, 0.0)), min(min(exits.x, exits.y), exits.z));
}

// A soft pool of light behind the subject.
vec4 background() {
    vec2 from_pool = on_screen() * vec2(0.62, 0.55) - vec2(0.0, 0.18);
    vec3 dead = palette(0.0);
    vec3 pool = mix(0.8 * dead, mix(u_surround, palette(0.1), 0.5), exp(-2.2 * dot(from_pool, from_pool)));
    return mix(vec4(pool, 1.0), vec4(dead, 0.0), u_transparent);
}

// `sunlit` and `open` are the shares of the sun and of the sky that reach the point.
vec3 lit(vec3 albedo, vec3 normal, vec3 view, float sunlit, float open) {
    const vec3 SUN = vec3(1.0, 0.93, 0.82);
    const vec3 SKY = vec3(0.62, 0.68, 1.0);
    float direct = max(dot(normal, u_sun), 0.0) * sunlit;
    float specular = pow(max(dot(normal, normalize(u_sun - view)), 1e-4), 36.0) * direct;
    float fresnel = clamp(1.0 + dot(normal, view), 0.0, 1.0);
    vec3 light = albedo * (1.3 * direct * SUN + (0.25 + 0.11 * normal.y) * open * SKY) +
                 (0.015 + 0.3 * luminance(albedo)) * specular * SUN;
    light += 0.3 * fresnel * fresnel * fresnel * open * (albedo + 0.02) * SKY;
    // Highlights roll off rather than clip.
    vec3 over = max(light - 0.8, 0.0);
    return light - over + over / (1.0 + 5.0 * over);
}
