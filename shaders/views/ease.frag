// Flash reduction's easing: moves each cell's shade from what was last shown towards a goal, which is an earlier
// frame's shade. Colours have their shade in alpha.
#include "common/palette.glsl"
#include "views/earlier_texture.glsl"

uniform sampler2D u_present, u_shown, u_goal;
uniform Placement u_shown_place, u_goal_place;
uniform float u_fraction;

out vec4 colour;

void main() {
    // A cell that has just come into view stays as it first appeared, until there is a goal for it.
    ivec2 at;
    vec4 shown = texelFetch(u_present, ivec2(gl_FragCoord.xy), 0);
    if (find_earlier(u_shown_place, at))
        shown = texelFetch(u_shown, at, 0);
    vec4 goal = shown;
    if (find_earlier(u_goal_place, at))
        goal = texelFetch(u_goal, at, 0);

    float shade = blend_shades(shown.a, goal.a, u_fraction);
    // Averaged cells and divergences have colours that are not on the palette, so that difference is carried along.
    vec3 off_palette = mix(shown.rgb - palette(shown.a), goal.rgb - palette(goal.a), u_fraction);
    colour = vec4(max(palette(shade) + off_palette, 0.0), shade);
}
