// Either kind of storage gives u_size and cell_value(cell).
#ifdef PLANES
#include "common/bits.glsl"
#else
#include "common/values.glsl"
#endif
