// A rule file's icons, for flat.frag. See IconAtlas.
uniform sampler2D u_icons;
uniform float u_icon_side;
uniform bool u_icons_have_colours;
// From cell_states.frag.
uniform sampler2D u_cell_states;
// From 0, where the cells are too small for icons, to 1.
uniform float u_icon_strength;

// A point of a state's icon, from 0 to 1 along each axis. Enlarged, its pixels stay square, with smooth edges.
vec4 icon_at(int state, vec2 within) {
    vec2 at = within * u_icon_side;
    vec2 side = floor(at + 0.5);
    at = clamp(side + clamp((at - side) / min(u_step * u_icon_side, 1.0), -0.5, 0.5), 0.5, u_icon_side - 0.5);
    return textureLod(u_icons, (vec2(state & 15, state >> 4) * u_icon_side + at) / vec2(textureSize(u_icons, 0)), 0.0);
}

// `square` is how the cell would look without its icon.
vec4 with_icon(vec4 square, vec2 at) {
    vec2 cell = clamp(floor(at), vec2(0.0), u_used - 1.0);
    int state = int(texelFetch(u_cell_states, ivec2(cell), 0).r * 255.0 + 0.5);
    vec2 spread = vec2(0.25, -0.25) * u_step;
    vec2 within = fract(at);
    vec4 icon = 0.25 * (icon_at(state, within + spread.xx) + icon_at(state, within + spread.xy) +
                        icon_at(state, within + spread.yx) + icon_at(state, within + spread.yy));
    // An icon's transparent pixels are black, so its colours are premultiplied.
    vec4 ink = u_icons_have_colours && state != 0 ? icon : icon.a * colour_at(cell + 0.5);
    return mix(square, ink + (1.0 - icon.a) * vec4(u_dead, 0.0), u_icon_strength);
}
