// Preloaded into betalife, this holds Highway to AVX2, for which it has no environment variable. The code that betalife
// generates for a rule follows Highway's choice.

#include <hwy/targets.h>

namespace {

[[gnu::constructor]] void hold_to_avx2() {
    // A better target has a lower bit.
    hwy::DisableTargets(HWY_AVX2 - 1);
}

} // namespace
