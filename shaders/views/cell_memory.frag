// Updates each visible cell's history, for fades, ageing and trails. The channels are its shade now, its shade a
// generation ago, its age, and its afterglow.
#include "views/cells_in_view.glsl"
#include "views/earlier_texture.glsl"

// This shader's previous output.
uniform sampler2D u_earlier;
uniform Placement u_earlier_place;
// The generations since that output, and the factor by which an afterglow has decayed over them.
uniform float u_elapsed;
uniform float u_decay;
// The texels that were edited since then. They lose their trails, which would show cells that are no longer there.
uniform ivec2 u_edited_corner, u_edited_size;
// The age to assume for a cell that was out of view.
uniform float u_unknown_age;
uniform float u_ageing;
uniform float u_trail_shade;

out vec4 memory;

bool was_edited() {
    ivec2 in_edit = ivec2(gl_FragCoord.xy) - u_edited_corner;
    return all(greaterThanEqual(in_edit, ivec2(0))) && all(lessThan(in_edit, u_edited_size));
}

#ifdef STATE_COLOURS
float contrast_of(float state) {
    return distance(state_colour(uint(state)).rgb, palette(0.0));
}

// Colours cannot be told from shades, so the channels are states instead: the present one, the one before, its age
// times 256 plus the state that leaves the afterglow, and that afterglow. The state that stands out most leaves it.
void main() {
    float state = float(sample_state());
    ivec2 at;
    bool known = find_earlier(u_earlier_place, at);
    vec4 earlier = known ? texelFetch(u_earlier, at, 0) : vec4(state, state, 256.0 * u_unknown_age, 0.0);
    float age = state == earlier.x ? min(floor(earlier.z / 256.0) + u_elapsed, 1000.0) : 0.0;
    float glowing = mod(earlier.z, 256.0);
    float afterglow = was_edited() ? 0.0 : earlier.w * u_decay;
    if (u_trail_shade * contrast_of(state) >= afterglow * contrast_of(glowing)) {
        glowing = state;
        afterglow = u_trail_shade;
    }
    float before = u_elapsed == 1.0 ? earlier.x : (u_elapsed == 0.0 && state == earlier.x ? earlier.y : state);
    memory = vec4(state, before, 256.0 * u_ageing * age + glowing, afterglow);
}
#else
void main() {
    float value = sample_cells().a;
    ivec2 at;
    bool known = find_earlier(u_earlier_place, at);
    vec4 earlier = known ? texelFetch(u_earlier, at, 0) : vec4(0.0, 0.0, u_unknown_age, 0.0);

    // The age is at least 1, so that a cell that the user paints between two generations also starts to age.
    float age = value > 0.5 ? clamp(earlier.z + (earlier.z > 0.0 ? u_elapsed : 0.0), 1.0, 1000.0) : 0.0;
    float own = value * (1.0 - 0.52 * u_ageing * (1.0 - exp(min(1.0 - age, 0.0) / 10.0)));
    float afterglow = max(u_trail_shade * value, was_edited() ? 0.0 : earlier.w * u_decay);
    float shade = max(own, afterglow);
    bool unchanged = u_elapsed == 0.0 && abs(shade - earlier.x) < 0.004;
    memory = vec4(shade, known && u_elapsed == 1.0 ? earlier.x : (unchanged ? earlier.y : shade), age, afterglow);
}
#endif
