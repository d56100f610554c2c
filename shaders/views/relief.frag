// The terrain and torus views: ray-marches the cells as a height field over a plane or, with TORUS, around a torus. The
// cost depends on the number of pixels, not of cells.
#include "views/solid.glsl"

// Each block's colour, and its shade, which is its height. It repeats on the torus.
uniform sampler2D u_colours;
uniform vec2 u_texel_size;
// Maps surface coordinates (x and z on the plane, or the two angles on the torus) to texels.
uniform vec2 u_chart_scale, u_chart_origin;
// The width of a block of cells in scene units, and the height of a live one.
uniform float u_block, u_relief;
// From a smooth landscape, 0, to separate blocks, 1.
uniform float u_blockiness;
// With ROUNDED, the same shades without creases, and their share in the surface.
uniform sampler2D u_landscape;
uniform float u_roundness;
// Highest in the middle of a cross-fade, and 0 at its ends.
uniform float u_moving;

#ifdef TORUS
uniform float u_ring, u_tube;

// The signed distance from the base surface, on which the cells stand.
float altitude(vec3 point) {
    return length(vec2(length(point.xz) - u_ring, point.y)) - u_tube;
}

// The position in u_colours, in texels, of the cell under a point.
vec2 surface_position(vec3 point) {
    // atan is undefined at the origin.
    return u_chart_origin +
           u_chart_scale * vec2(atan(point.x, point.z + 1e-9), atan(point.y, length(point.xz) - u_ring + 1e-9));
}

// The range of distances along the ray within the scene's bounding box.
vec2 ray_interval(Ray ray) {
    vec3 reach = vec3(u_ring, 0.0, u_ring) + u_tube + u_relief;
    return intersect_box(ray, -reach, reach);
}

// Sphere tracing: advances the ray until it is low enough over the torus to meet a cell.
float sphere_trace(Ray ray, float t, float end) {
    for (int count = 0; count < 40; ++count) {
        float gap = altitude(ray.origin + t * ray.direction) - u_relief;
        if (gap < 0.05 * u_block || t > end)
            break;
        t += gap + 0.04 * u_block;
    }
    return t;
}
#else
// The ground's left, far, right and near edges.
uniform vec4 u_ground;
uniform float u_horizon;

float altitude(vec3 point) {
    return point.y;
}

vec2 surface_position(vec3 point) {
    return u_chart_origin + u_chart_scale * point.xz;
}

vec2 ray_interval(Ray ray) {
    return intersect_box(ray, vec3(u_ground.x, -0.6 * u_block, u_ground.y), vec3(u_ground.z, u_relief, u_ground.w));
}

float sphere_trace(Ray ray, float t, float end) {
    return t;
}
#endif

// Blocks are the same surface as the landscape, with the blend between cells narrowed and a groove round each.
vec4 colour_at(vec2 at) {
    vec2 side = floor(at + 0.5);
    return textureLod(u_colours, (side + clamp((at - side) / mix(1.0, 0.05, u_blockiness), -0.5, 0.5)) * u_texel_size,
                      0.0);
}

float height_at(vec2 at) {
    vec2 wall = smoothstep(0.025, 0.085, abs(at - floor(at + 0.5)));
    float height = colour_at(at).a * mix(1.0, wall.x * wall.y, u_blockiness * u_blockiness * u_blockiness);
#ifdef ROUNDED
    height = mix(height, textureLod(u_landscape, at * u_texel_size, 0.0).a, u_roundness);
#endif
    return height;
}

// The height of a point above the cells' surface; negative below it.
float clearance(vec3 point) {
    return altitude(point) - u_relief * height_at(surface_position(point));
}

// The distance to the surface, or -1 for a miss. Marches in growing steps, then refines the hit by bisection.
float trace(Ray ray) {
    vec2 interval = ray_interval(ray);
    float t = interval.x;
    float stride = STRIDE * u_block;
    float before = t;
    bool hit = false;
    // A ray can graze the torus, leave, and come down on it again.
    for (int descent = 0; descent < 3 && !hit && t < interval.y; ++descent) {
        t = sphere_trace(ray, t, interval.y);
        before = t;
        for (int count = 0; count < STEPS && t < interval.y; ++count) {
            vec3 point = ray.origin + t * ray.direction;
            hit = clearance(point) <= 0.0;
            if (hit || altitude(point) > u_relief + 0.3 * u_block)
                break;
            before = t;
            t += stride * (1.0 + float(descent * STEPS + count) / 24.0);
        }
    }
#ifndef TORUS
    // A ray that runs out of steps on its way down is taken to hit where it leaves the bounding box.
    if (!hit && interval.x < interval.y && ray.origin.y + interval.y * ray.direction.y <= 0.0) {
        hit = true;
        t = interval.y;
    }
#endif
    for (int count = 0; count < HALVINGS && hit; ++count) {
        float middle = 0.5 * (before + t);
        bool inside = clearance(ray.origin + middle * ray.direction) <= 0.0;
        t = inside ? middle : t;
        before = inside ? before : middle;
    }
    return hit ? t : -1.0;
}

vec3 normal_at(vec3 point) {
    // The gradient by finite differences on a tetrahedron. A wide one smooths the landscape's creases, and a narrow one
    // keeps a block's edges.
    vec2 probe = vec2(1.0, -1.0) * u_block * mix(0.3, 0.03, u_blockiness);
    vec3 slope = probe.xyy * clearance(point + probe.xyy) + probe.yyx * clearance(point + probe.yyx) +
                 probe.yxy * clearance(point + probe.yxy) + probe.xxx * clearance(point + probe.xxx);
    return slope / max(length(slope), 1e-12);
}

#ifdef SHADOWS
// Soft shadows: the closer the ray to the sun passes to the surface, for its distance, the darker the shadow.
float sunlight(vec3 point) {
    const int SAMPLES = 10;
    float reach = min(u_relief / max(u_sun.y, 0.3), 6.0 * u_block) + 0.3 * u_block;
    float light = 1.0;
    for (int index = 0; index < SAMPLES; ++index) {
        float t = reach * (float(index) + 0.4 + 0.6 * jitter()) / float(SAMPLES);
        light = min(light, 0.55 + 2.6 * clearance(point + t * u_sun) / t);
    }
#ifdef TORUS
    for (int index = 1; index <= 14; ++index) {
        float t = u_ring * 0.18 * float(index);
        light = min(light, 0.5 + 4.0 * altitude(point + t * u_sun) / t);
    }
#endif
    return smoothstep(0.0, 1.0, light);
}
#endif

// How far the four cells at `offset` and its quarter turns stand above a height, summed.
float standing_above(vec2 at, vec2 offset, float height) {
    vec2 turned = vec2(-offset.y, offset.x);
    vec4 around = vec4(textureLod(u_colours, (at + offset) * u_texel_size, 0.0).a,
                       textureLod(u_colours, (at - offset) * u_texel_size, 0.0).a,
                       textureLod(u_colours, (at + turned) * u_texel_size, 0.0).a,
                       textureLod(u_colours, (at - turned) * u_texel_size, 0.0).a);
    return dot(max(around - height, 0.0), vec4(1.0));
}

// Ambient occlusion: 1 in the open, and less the higher the cells around stand above this point.
float sky_visibility(vec3 point) {
    vec2 at = surface_position(point);
    float height = altitude(point) / u_relief;
    float hidden = 0.3 * standing_above(at, vec2(0.62), height);
#ifdef SHADOWS
    hidden += 0.17 * standing_above(at, vec2(1.5, 0.0), height) + 0.1 * standing_above(at, vec2(1.9), height);
#endif
#ifdef TORUS
    // Inside the hole, the far side of the ring hides part of the sky.
    hidden += 0.45 * smoothstep(0.0, 1.0, (u_ring - length(point.xz)) / u_tube);
#endif
    return 1.0 - min(hidden, 0.88);
}

void main() {
    Ray ray = camera_ray();
    float t = trace(ray);
    colour = background();
    if (t >= 0.0) {
        vec3 point = ray.origin + t * ray.direction;
        vec3 normal = normal_at(point);
        vec4 surface = colour_at(surface_position(point));
        // Colour climbs with height, so walls run through the palette. The ground is light enough to show shadows.
        float rise = clamp(altitude(point) / u_relief, 0.0, 1.0);
#ifdef OWN_COLOURS
        vec3 albedo = max(surface.rgb * min(8.0 * rise, 1.0), 0.02);
#elif defined(STATE_COLOURS)
        vec3 albedo = mix(palette(0.15), surface.rgb, min(20.0 * rise, 1.0));
#else
        vec3 albedo = palette(0.15 + 0.85 * rise);
        // Cells on their way up or down keep the blend of their two colours, or a dense world would pulse.
        float topmost = min(rise / max(surface.a, 0.01), 1.0);
        albedo = max(albedo + u_moving * topmost * (surface.rgb - palette(surface.a)), 0.0);
#endif
        float sunlit = 1.0;
#ifdef SHADOWS
        sunlit = sunlight(point + 0.07 * u_block * normal);
#endif
        float open = sky_visibility(point);
        vec3 shaded = lit(albedo, normal, ray.direction, sunlit, open) + mix(0.05, 0.16, u_blockiness) * rise * albedo;
#ifdef TORUS
        colour = vec4(shaded, 1.0);
#else
        colour = mix(vec4(shaded, 1.0), colour, smoothstep(0.55, 1.0, length(point.xz) / u_horizon));
#endif
    }
}
