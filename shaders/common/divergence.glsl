// The colours of the cells that are alive in both runs, only in the continuous one, and only in the discrete one.
const vec3 ALIVE_IN_BOTH = vec3(0.3, 0.31, 0.36);
const vec3 ONLY_CONTINUOUS = vec3(1.0, 0.27, 0.03);
const vec3 ONLY_DISCRETE = vec3(0.05, 0.36, 1.0);
