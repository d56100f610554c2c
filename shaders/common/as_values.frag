// Discrete cells in the packing of continuous ones, so that one shader can read both.
#include "common/bits.glsl"

out vec4 values;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    ivec4 x = min(4 * texel.x + ivec4(0, 1, 2, 3), u_size.x - 1);
    values = vec4(cell_value(ivec2(x.x, texel.y)), cell_value(ivec2(x.y, texel.y)), cell_value(ivec2(x.z, texel.y)),
                  cell_value(ivec2(x.w, texel.y)));
}
