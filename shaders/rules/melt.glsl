// The continuous form of a rule that counts its neighbours; see docs/rules.md.
uniform float u_beta, u_threshold, u_dt;
uniform float u_birth_height, u_birth_falloff, u_survival_height, u_survival_falloff;

// birth_distance(sum) and survival_distance(sum), to the nearest of the rule's cores; see Bell in melt.hpp.
#include "generated"

#ifdef BETA_MAP
// Each cell's shade, from 0 to 1, and how many times β doubles from the one end to the other; see BetaMap.
uniform sampler2D u_shades;
uniform float u_beta_octaves;

vec4 beta_of(vec4 shades) {
    return u_beta * exp2(u_beta_octaves * shades);
}
#endif

// Drivers differ on what exp() gives past a float's range.
const float MAX_EXPONENT = 40.0;

vec4 bell(float height, float falloff, vec4 to_core) {
    return height * exp(max(falloff * to_core * to_core, -MAX_EXPONENT));
}

// The next values of four cells, given the sums of their neighbours and their β.
vec4 melted(vec4 cells, vec4 sum, vec4 beta) {
    vec4 birth = bell(u_birth_height, u_birth_falloff, birth_distance(sum));
    vec4 survival = bell(u_survival_height, u_survival_falloff, survival_distance(sum));
    vec4 response = birth + cells * (survival - birth);
    vec4 target = 1.0 / (1.0 + exp(clamp(beta * (u_threshold - response), -MAX_EXPONENT, MAX_EXPONENT)));
    return clamp(cells + u_dt * (target - cells), 0.0, 1.0);
}
