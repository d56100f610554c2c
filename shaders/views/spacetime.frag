// The space-time view: generations stacked downwards from the present one, as voxels or, with SMOOTH, as the isosurface
// at u_level. Positions are in voxels, with z counting generations. The texture is a ring buffer along z.
#include "views/solid.glsl"

uniform sampler3D u_voxels;
// The maximum in and next to each brick of 8×8×8 voxels, for empty-space skipping.
uniform sampler3D u_bricks;
uniform vec3 u_voxel_size;
// A point in scene units is at point.xzy·u_scale + u_origin in voxels.
uniform vec3 u_scale, u_origin;
// The box of voxels that is shown. The top of the present generation is u_high.z.
uniform vec3 u_low, u_high;
uniform float u_depth, u_level;

const float BRICK = 8.0;

float value_at(vec3 point) {
    point.z = clamp(point.z, u_low.z + 0.5, u_high.z - 0.5);
    return textureLod(u_voxels, point * u_voxel_size, 0.0).r;
}

// Opacity from 0 to 1, for shadows and occlusion. It is 0 outside the box, so that the faces of a cut are lit.
float solid_at(vec3 point) {
    return all(greaterThan(point, u_low)) && all(lessThan(point, u_high))
               ? smoothstep(0.3 * u_level, 1.6 * u_level, value_at(point))
               : 0.0;
}

// A voxel as it is stored, with no filtering. Its z may lie one turn of the ring below 0.
vec4 fetch(sampler3D voxels, vec3 voxel) {
    ivec3 size = textureSize(voxels, 0);
    ivec3 at = ivec3(voxel) + ivec3(0, 0, voxel.z < 0.0 ? size.z : 0);
    return texelFetch(voxels, clamp(at, ivec3(0), size - 1), 0);
}

// The distances at which a ray leaves a cube along each axis.
vec3 exits(Ray ray, vec3 corner, float side) {
    return (corner + side * step(0.0, ray.direction) - ray.origin) * (1.0 / ray.direction);
}

float least(vec3 v) {
    return min(min(v.x, v.y), v.z);
}

// The distance to the first solid point; negative if there is none. The ray's direction has length 1.
float trace(Ray ray, vec2 interval) {
    float nudge = 0.002 + 1e-6 * interval.y;
    float t = interval.x + nudge;
    float before = t;
    bool hit = false;
    for (int leaps = 0; leaps < 260 && !hit && t < interval.y; ++leaps) {
        vec3 brick = floor((ray.origin + t * ray.direction) / BRICK);
        float end = max(least(exits(ray, brick * BRICK, BRICK)), t) + nudge;
        if (textureLod(u_bricks, (brick + 0.5) * BRICK * u_voxel_size, 0.0).r < u_level) {
            before = t = end;
            continue;
        }
        for (int count = 0; count < 32 && t < min(end, interval.y); ++count) {
#ifdef SMOOTH
            hit = value_at(ray.origin + t * ray.direction) >= u_level;
            float next = t + STRIDE;
#else
            vec3 voxel = floor(ray.origin + t * ray.direction);
            hit = fetch(u_voxels, voxel).r >= u_level;
            float next = max(least(exits(ray, voxel, 1.0)), t) + nudge;
#endif
            if (hit)
                break;
            before = t;
            t = next;
        }
    }
#ifdef SMOOTH
    for (int count = 0; count < HALVINGS && hit; ++count) {
        float middle = 0.5 * (before + t);
        bool inside = value_at(ray.origin + middle * ray.direction) >= u_level;
        t = inside ? middle : t;
        before = inside ? before : middle;
    }
#endif
    return hit ? t : -1.0;
}

// The outward normal of the face through which the ray entered a box.
vec3 entry_face(Ray ray, vec3 low, vec3 high) {
    vec3 entries = min((low - ray.origin) / ray.direction, (high - ray.origin) / ray.direction);
    return -sign(ray.direction) * step(entries.yzx, entries) * step(entries.zxy, entries);
}

vec3 normal_at(Ray ray, vec3 point, bool on_box) {
#ifdef SMOOTH
    vec2 probe = vec2(0.5, -0.5);
    vec3 slope = probe.xyy * value_at(point + probe.xyy) + probe.yyx * value_at(point + probe.yyx) +
                 probe.yxy * value_at(point + probe.yxy) + probe.xxx * value_at(point + probe.xxx);
    return on_box || dot(slope, slope) < 1e-10 ? entry_face(ray, u_low, u_high) : -normalize(slope);
#else
    return on_box ? entry_face(ray, u_low, u_high) : entry_face(ray, floor(point), floor(point) + 1.0);
#endif
}

// Ambient occlusion: 1 in the open, and less the more solid there is in the half space that the surface faces.
float sky_visibility(vec3 point, vec3 normal) {
#ifdef SHADOWS
    const int SAMPLES = 10;
    const float GOLDEN_ANGLE = 2.3999632;
    vec3 across = normalize(cross(normal, abs(normal.z) < 0.9 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0)));
    vec3 along = cross(normal, across);
    float hidden = 0.0;
    for (int index = 0; index < SAMPLES; ++index) {
        float angle = GOLDEN_ANGLE * float(index);
        float away = 0.9 + 0.07 * float(index * index);
        hidden += solid_at(point + away * (0.75 * normal + 0.66 * (cos(angle) * across + sin(angle) * along)));
    }
    return 1.0 - min(2.0 * hidden / float(SAMPLES), 0.9);
#else
    return 1.0 - 0.6 * solid_at(point + 0.75 * normal) - 0.35 * solid_at(point + 2.2 * normal + vec3(0.0, 0.0, 1.5));
#endif
}

// Soft shadows: samples of a cone towards the sun, further apart the further they are, so that far solids cast blurred
// shadows.
float sunlight(vec3 point) {
    vec3 to_sun = normalize(u_sun.xzy * u_scale);
    vec3 aside = normalize(vec3(-to_sun.y, to_sun.x, 1e-3));
    float light = 1.0;
    for (int index = 1; index <= 16; ++index) {
        float along = float(index) - 0.5 * jitter();
        float away = (0.55 + 0.17 * along) * along;
        light *= 1.0 - 0.5 * solid_at(point + away * (to_sun + 0.07 * sin(2.4 * float(index)) * aside));
    }
    return light;
}

void main() {
    Ray seen = camera_ray();
    Ray ray = Ray(seen.origin.xzy * u_scale + u_origin, normalize(seen.direction.xzy * u_scale));
    vec2 interval = intersect_box(ray, u_low, u_high);
    float t = trace(ray, interval);
    colour = background();
    if (t >= 0.0) {
        vec3 point = ray.origin + t * ray.direction;
        vec3 normal = normal_at(ray, point, t < interval.x + 0.02);
        float open = sky_visibility(point, normal);
        float sunlit = 1.0;
#ifdef SHADOWS
        sunlit = sunlight(point + 0.55 * normal);
#endif
        float age = (u_high.z - point.z) / u_depth;
        float present = step(u_high.z - 1.0, point.z);
#ifdef STATE_COLOURS
        vec3 roots = fetch(u_voxels, floor(point)).gba;
        vec3 albedo = mix(roots * roots, palette(0.15), 0.75 * sqrt(age) * (1.0 - present));
#else
        vec3 albedo = palette(mix(0.86 - 0.74 * sqrt(age) * (0.55 + 0.45 * sqrt(age)), 1.0, present));
#endif
        vec3 shaded = lit(albedo, normalize(normal * u_scale).xzy, seen.direction, 0.12 + 0.88 * sunlit, open) +
                      (0.1 * open + 0.3 * present) * albedo;
        colour = mix(vec4(shaded, 1.0), colour, smoothstep(0.62, 1.0, age));
    }
}
