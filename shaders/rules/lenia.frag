// Lenia's growth, from each cell's mean under the kernel.
uniform sampler2D u_values;
uniform sampler2D u_means0;
uniform float u_mu, u_sigma, u_dt;

// "#define EXPONENTIAL", or nothing.
#include "generated"

out vec4 next_values;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec4 off = (texelFetch(u_means0, at, 0) - u_mu) / u_sigma;
#ifdef EXPONENTIAL
    vec4 bump = exp(max(-0.5 * off * off, -40.0));
#else
    vec4 bump = max(1.0 - off * off / 9.0, 0.0);
    bump *= bump;
    bump *= bump;
#endif
    next_values = clamp(texelFetch(u_values, at, 0) + u_dt * (2.0 * bump - 1.0), 0.0, 1.0);
}
