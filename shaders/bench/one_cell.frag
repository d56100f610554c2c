// The benchmark's baseline: Life at β 24 as tutorials write it, with one cell to a texel.
uniform sampler2D u_cells;

out float next_cell;

float cell(int x, int y) {
    return texture(u_cells, (gl_FragCoord.xy + vec2(x, y)) / vec2(textureSize(u_cells, 0))).r;
}

float bell(float x) {
    return 0.39894228 * exp(-0.5 * x * x);
}

void main() {
    float sum =
        cell(-1, -1) + cell(0, -1) + cell(1, -1) + cell(-1, 0) + cell(1, 0) + cell(-1, 1) + cell(0, 1) + cell(1, 1);
    next_cell = 1.0 / (1.0 + exp(-24.0 * (mix(bell(sum - 3.0), bell(sum - 2.5), cell(0, 0)) - 0.3)));
}
