// Smooth interpolation of the cells' shades. The including shader defines shades_at(), a bilinear look-up, and
// SHARPNESS. A cubic B-spline is computed from four bilinear samples. It blurs fine detail, so it is mixed by SHARPNESS
// with a smoothstep blend of the four nearest cells, which alone would show the grid.
vec2 spline_at(vec2 at) {
    vec2 first = floor(at - 0.5) + 0.5;
    vec2 t = at - first;
    vec2 before = (1.0 - t) * (1.0 - t) * (1.0 - t) / 6.0;
    vec2 after = t * t * t / 6.0;
    vec2 near = 2.0 / 3.0 - t * t + 3.0 * after;
    vec2 share = 1.0 - before - near;
    vec2 low = first - before / (before + near);
    vec2 high = first + 1.0 + after / share;
    vec2 spline = mix(mix(shades_at(low), shades_at(vec2(high.x, low.y)), share.x),
                      mix(shades_at(vec2(low.x, high.y)), shades_at(high), share.x), share.y);
    return mix(spline, shades_at(first + t * t * (3.0 - 2.0 * t)), SHARPNESS);
}

// The slope of the B-spline along x, for both shades; with `axes` = (0, 1) instead of (1, 0), along y.
vec2 spline_slope(vec2 at, vec2 axes) {
    vec2 first = floor(at - 0.5) + 0.5;
    vec2 t = at - first;
    vec2 before = (1.0 - t) * (1.0 - t) * (1.0 - t) / 6.0;
    vec2 after = t * t * t / 6.0;
    vec2 low_weight = before + 2.0 / 3.0 - t * t + 3.0 * after;
    vec2 high_weight = 1.0 - low_weight;
    // Along the chosen axis, the weights are replaced by their derivatives.
    vec2 rate = 0.5 + t - t * t;
    before = mix(before, -0.5 * (1.0 - t) * (1.0 - t), axes);
    after = mix(after, 0.5 * t * t, axes);
    low_weight = mix(low_weight, -rate, axes);
    high_weight = mix(high_weight, rate, axes);
    vec2 low = first - before / low_weight;
    vec2 high = first + 1.0 + after / high_weight;
    return low_weight.y * (low_weight.x * shades_at(low) + high_weight.x * shades_at(vec2(high.x, low.y))) +
           high_weight.y * (low_weight.x * shades_at(vec2(low.x, high.y)) + high_weight.x * shades_at(high));
}
