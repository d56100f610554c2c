// The volume view: cubes, a surface (SMOOTH) or a cloud (CLOUD), above a floor that takes their shadow. With SHADED the
// colours come from u_values, and otherwise from position. With DIVERGENCE, u_values has the states of
// divergence_of().
#include "common/divergence.glsl"
#include "views/volume.glsl"

// A point in scene units is at point.xzy·u_scale + u_origin in voxels.
uniform vec3 u_origin;
// The value at which a cloud begins.
uniform float u_onset;
// See shading_radius().
uniform float u_radius;

// As shade_of_position() in volume_shades.hpp.
float shade_at(vec3 point) {
    vec3 along = (point - 0.5 * u_size) / u_radius;
    return clamp(0.52 + 0.3 * along.z + 0.16 * length(along), 0.25, 1.0);
}

// How much light gets through the bricks along a line, judged from their densities at a few points.
float transmittance(vec3 point, vec3 direction, float reach, float strength) {
    float hidden = density_at(point + (3.0 + 0.1 * reach) * direction) +
                   density_at(point + (3.0 + 0.4 * reach) * direction) + density_at(point + (3.0 + reach) * direction);
    return exp(-strength * hidden);
}

// Each ray aims at another point of the sun's disc, so that shadows soften with distance.
float sunlight(vec3 point) {
    vec3 to_sun = u_sun.xzy;
#if defined(SHADOWS) && !defined(CLOUD)
    float angle = 6.2831853 * jitter();
    float radius = 0.05 * sqrt(fract(dot(gl_FragCoord.xy + u_first_ray, vec2(0.5, 0.25)) + 0.125));
    vec3 aside = normalize(cross(to_sun, vec3(0.01, 0.0, 1.0)));
    vec3 direction = normalize(to_sun + radius * (cos(angle) * aside + sin(angle) * cross(to_sun, aside)));
    Ray ray = Ray(point, mix(direction, vec3(1e-6), lessThan(abs(direction), vec3(1e-6))));
    float end = enter(ray);
    return trace(ray, end) < 0.0 ? 1.0 : 0.0;
#else
    Ray ray = Ray(point, mix(to_sun, vec3(1e-6), lessThan(abs(to_sun), vec3(1e-6))));
    float end = enter(ray);
    return end > 0.0 ? transmittance(ray.origin, to_sun, 0.6 * end, 1.5) : 1.0;
#endif
}

// Ambient occlusion by what lies several voxels away or more.
float sky_visibility(vec3 point, vec3 normal) {
    float reach = 4.0 + 0.12 * most(u_size);
#ifdef SHADOWS
    vec3 across = normalize(cross(normal, abs(normal.z) < 0.9 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0)));
    vec3 along = cross(normal, across);
    return 0.25 * (transmittance(point, 0.75 * normal + 0.66 * across, reach, 1.3) +
                   transmittance(point, 0.75 * normal - 0.66 * across, reach, 1.3) +
                   transmittance(point, 0.75 * normal + 0.66 * along, reach, 1.3) +
                   transmittance(point, 0.75 * normal - 0.66 * along, reach, 1.3));
#else
    return transmittance(point, normal, reach, 1.3);
#endif
}

struct Hit {
    vec3 point, normal;
    float shade;
    // The share of the sky that the voxels next to it leave open.
    float open;
};

#ifdef SMOOTH
Hit hit_at(Ray ray, float t, float ray_width) {
    float before = t - STRIDE;
    for (int count = 0; count < HALVINGS; ++count) {
        float middle = 0.5 * (before + t);
        bool inside = value_at(ray.origin + middle * ray.direction) >= u_level;
        t = inside ? middle : t;
        before = inside ? before : middle;
    }
    vec3 point = ray.origin + t * ray.direction;
    vec2 probe = vec2(u_scale > 1.0 ? 1.0 : 0.5, 0.0);
    vec3 slope = vec3(value_at(point + probe.xyy) - value_at(point - probe.xyy),
                      value_at(point + probe.yxy) - value_at(point - probe.yxy),
                      value_at(point + probe.yyx) - value_at(point - probe.yyx));
    vec3 normal = dot(slope, slope) > 1e-12 ? -normalize(slope) : -ray.direction;
    float facing = smoothstep(0.3 * u_level, 1.3 * u_level, value_at(point + 0.9 * u_scale * normal));
#ifdef SHADED
    float shade = 0.2 + 0.8 * value_at(point - 0.5 * u_scale * normal);
#else
    float shade = shade_at(point);
#endif
    return Hit(point + 0.35 * normal, normal, shade, 1.0 - 0.6 * facing);
}
#else
Hit hit_at(Ray ray, float t, float ray_width) {
    vec3 voxel = voxel_at(ray.origin + t * ray.direction);
    vec3 entries = (voxel + step(ray.direction, vec3(0.0)) - ray.origin) / ray.direction;
    vec3 axis = entries.x >= max(entries.y, entries.z)
                    ? vec3(1.0, 0.0, 0.0)
                    : (entries.y >= entries.z ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0));
    vec3 normal = -sign(ray.direction) * axis;
    vec3 from_centre = clamp(ray.origin + t * ray.direction - voxel - 0.5, -0.499, 0.499) * (1.0 - axis);

    // The three voxels in front of the face that touch its nearest corner darken it there.
    vec3 first = sign(from_centre) * axis.yzx, second = sign(from_centre) * axis.zxy;
    vec2 near = 2.0 * abs(vec2(dot(from_centre, axis.yzx), dot(from_centre, axis.zxy)));
    vec2 beside = vec2(is_set(voxel + normal + first), is_set(voxel + normal + second)) * near * near;
    float diagonal = is_set(voxel + normal + first + second) * near.x * near.x * near.y * near.y;
    float open = min((1.0 - 0.55 * beside.x) * (1.0 - 0.55 * beside.y), 1.0 - 0.55 * diagonal);

    // A bevel catches the light along a cube's edges, where it is large enough to be seen.
    vec2 bevel = smoothstep(0.8, 1.0, near) * (1.0 - smoothstep(0.1, 0.3, ray_width));
#ifdef SHADED
    float shade = texelFetch(u_values, ivec3(voxel), 0).r;
#else
    float shade = shade_at(voxel + 0.5);
#endif
    return Hit(voxel + 0.5 + from_centre + 0.51 * normal,
               normalize(normal + 0.6 * (bevel.x * first + bevel.y * second)), shade,
               open * (1.0 - 0.2 * max(bevel.x, bevel.y)));
}
#endif

// Each stretch of the cloud glows by its value, and hides some of what lies behind it.
vec4 through_cloud(Ray ray, float end) {
    vec3 per_length = 1.0 / ray.direction;
    float stride = 1.5 * STRIDE * sqrt(u_scale);
    float thickness = stride * 5.0 / (most(u_size) + 12.0 * u_scale);
    vec3 light = vec3(0.0);
    float clear = 1.0;
    float t = NUDGE + stride * jitter();
    for (int count = 0; count < MOST_STEPS && t < end && clear > 0.02; ++count) {
        vec3 point = ray.origin + t * ray.direction;
        vec4 cube = empty_cube(voxel_at(point));
        float value = cube.w == 0.0 ? value_at(point) : 0.0;
        float amount = smoothstep(u_onset, 1.6 * u_level, value);
        float opacity = 1.0 - exp(-thickness * amount * (0.25 + 1.5 * amount * amount));
#ifdef SHADED
        float shade = 0.3 + 0.58 * amount;
#else
        float shade = shade_at(point) + 0.25 * amount - 0.2;
#endif
        float sunlit = exp(-1.6 * density_at(point + 0.08 * most(u_size) * u_sun.xzy));
        light += clear * opacity * palette(shade) * (0.3 + 1.9 * sunlit);
        clear *= 1.0 - opacity;
        t += stride * max(1.0, ceil((past_cube(ray, per_length, cube, t) - t) / stride) * step(0.5, cube.w));
    }
    return vec4(light, 1.0 - clear);
}

// A pool of light under the volume, which fades into the background.
vec4 with_floor(Ray ray, vec4 behind) {
    float side = most(u_size);
    float t = (-0.03 * side - ray.origin.z) / ray.direction.z;
    vec3 point = ray.origin + t * ray.direction;
    vec2 from_middle = (point.xy - 0.5 * u_size.xy) / side;
    float share = t > 0.0 ? (1.0 - u_transparent) * (1.0 - smoothstep(0.2, 1.7, length(from_middle))) : 0.0;
    if (share <= 0.0)
        return behind;
    vec2 outside = max(abs(point.xy - 0.5 * (u_low.xy + u_high.xy)) - 0.5 * (u_high.xy - u_low.xy), 0.0);
    float overhead = transmittance(vec3(min(max(point.xy, u_low.xy + 2.0), u_high.xy - 2.0), 0.0), vec3(0.0, 0.0, 1.0),
                                   0.06 * u_size.z, 2.0);
    float open = mix(overhead, 1.0, smoothstep(0.0, 0.14 * side, length(outside)));
    vec3 ground = mix(behind.rgb, palette(0.18), 0.5);
    return vec4(mix(behind.rgb, ground * (0.6 + 0.4 * open) * (0.45 + 0.55 * sunlight(point)), share), behind.a);
}

void main() {
    Ray seen = camera_ray();
    Ray from_eye = Ray(seen.origin.xzy * u_scale + u_origin, seen.direction.xzy);
    Ray ray = from_eye;
    float end = enter(ray);
#ifdef CLOUD
    vec4 cloud = through_cloud(ray, end);
    colour = cloud + (1.0 - cloud.a) * with_floor(from_eye, background());
#else
    float t = trace(ray, end);
    if (t < 0.0) {
        colour = with_floor(from_eye, background());
        return;
    }
    float away = mix(distance(ray.origin, from_eye.origin) + t, u_scale, u_spread);
    Hit hit = hit_at(ray, t, 2.0 * away * length(u_upward) / u_rays.y);
    float open = hit.open * (0.12 + 0.88 * sky_visibility(hit.point, hit.normal));
    float sunlit = dot(hit.normal, u_sun.xzy) > 0.0 ? sunlight(hit.point) : 0.0;
#ifdef DIVERGENCE
    float state = 255.0 * hit.shade;
    vec3 albedo = state < 1.5 ? ALIVE_IN_BOTH : (state < 2.5 ? ONLY_CONTINUOUS : ONLY_DISCRETE);
    vec3 bounced = 0.16 * open * albedo;
#else
    vec3 albedo = palette(hit.shade);
    // Light that has bounced among the cells keeps their colour, and so keeps shadows from going grey.
    vec3 bounced = 0.16 * open * palette(0.8 * hit.shade);
#endif
    colour = vec4(lit(albedo, hit.normal.xzy, seen.direction, sunlit * (0.55 + 0.45 * hit.open), 1.15 * open) + bounced,
                  1.0);
#endif
}
