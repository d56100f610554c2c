// Rays through a volume. Positions are in voxels, with z up. A voxel is a cube or, with SMOOTH or CLOUD, a sample of
// continuous values.
#include "views/solid.glsl"

// A BrickMap, and how full each of its bricks is.
uniform usampler3D u_bricks;
uniform sampler3D u_densities;
// Each voxel's value or, if it is a cube, its shade.
uniform sampler3D u_values;
// The whole volume, and the box in it that has any voxels.
uniform vec3 u_size, u_low, u_high;
// Voxels to a cell.
uniform float u_scale;
uniform float u_level;

float least(vec3 v) {
    return min(min(v.x, v.y), v.z);
}

float most(vec3 v) {
    return max(max(v.x, v.y), v.z);
}

// 1 inside the volume, falling to 0 over `width` at its sides.
float within(vec3 point, float width) {
    vec3 inside = clamp(min(point, u_size - point) / width + 0.5, 0.0, 1.0);
    return inside.x * inside.y * inside.z;
}

float value_at(vec3 point) {
    return textureLod(u_values, point / u_size, 0.0).r * within(point, 1.0);
}

float density_at(vec3 point) {
    return textureLod(u_densities, point / (4.0 * vec3(textureSize(u_densities, 0))), 0.0).r * within(point, 4.0);
}

// `voxel` must lie within the volume. Returns the low corner and the side of an empty cube around it, or a side of 0 if
// it is set.
vec4 empty_cube(vec3 voxel) {
    ivec3 at = ivec3(voxel);
    uvec3 brick = texelFetch(u_bricks, at >> 2, 0).xyz;
    ivec3 inner = at & 3;
    uint half_brick = inner.z < 2 ? brick.x : brick.y;
    bool set = ((half_brick >> uint(inner.x + 4 * inner.y + 16 * (inner.z & 1))) & 1u) != 0u;
    bool eighth_empty = ((half_brick >> uint((inner.x & 2) + 4 * (inner.y & 2))) & 0x00330033u) == 0u;
    int leap = int(brick.z);
    int rounded = leap > 0 ? 3 : (eighth_empty ? 1 : 0);
    int margin = 4 * max(leap - 1, 0);
    return vec4((at & ~rounded) - margin, set ? 0 : rounded + 1 + 2 * margin);
}

vec3 voxel_at(vec3 point) {
    return clamp(floor(point), vec3(0.0), u_size - 1.0);
}

// 1 if the voxel is set, else 0.
float is_set(vec3 voxel) {
    return voxel == voxel_at(voxel) && empty_cube(voxel_at(voxel)).w == 0.0 ? 1.0 : 0.0;
}

const float NUDGE = 0.002;
// Enough to cross the largest volume a voxel at a time.
const int MOST_STEPS = 3200;

// The distance just past where the ray leaves a cube.
float past_cube(Ray ray, vec3 per_length, vec4 cube, float t) {
    return max(least((cube.xyz + cube.w * step(0.0, ray.direction) - ray.origin) * per_length), t) + NUDGE;
}

// Moves the ray's origin to where it enters the box of voxels, which keeps distances small enough for a float. Returns
// how far it goes in there; negative if it misses.
float enter(inout Ray ray) {
    vec2 interval = intersect_box(ray, u_low, u_high);
    ray.origin += interval.x * ray.direction;
    return interval.y - interval.x - NUDGE;
}

// The distance to the first solid point before `end`; negative if there is none.
float trace(Ray ray, float end) {
    vec3 per_length = 1.0 / ray.direction;
    float t = NUDGE;
    bool hit = false;
    for (int count = 0; count < MOST_STEPS && t < end && !hit; ++count) {
        vec3 point = ray.origin + t * ray.direction;
        vec4 cube = empty_cube(voxel_at(point));
#ifdef SMOOTH
        hit = cube.w == 0.0 && value_at(point) >= u_level;
        t = hit ? t : (cube.w == 0.0 ? t + STRIDE : past_cube(ray, per_length, cube, t));
#else
        hit = cube.w == 0.0;
        t = hit ? t : past_cube(ray, per_length, cube, t);
#endif
    }
    return hit ? t : -1.0;
}
