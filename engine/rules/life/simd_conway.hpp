// Highway includes this once for each instruction set, so it has that library's guard and not #pragma once.
#if defined(BETALIFE_SIMD_CONWAY) == defined(HWY_TARGET_TOGGLE)
#ifdef BETALIFE_SIMD_CONWAY
#undef BETALIFE_SIMD_CONWAY
#else
#define BETALIFE_SIMD_CONWAY
#endif

#include "engine/rules/simd_bits.hpp"

HWY_BEFORE_NAMESPACE();
namespace betalife::HWY_NAMESPACE {

// conway() is Life's next state, from a count of ones + 2·(a + b + c + d). Whether that count must include the cell
// itself depends on which takes fewer instructions.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
constexpr bool conway_counts_cell = true;

template <class Bits>
HWY_INLINE Bits conway(Bits cell, Bits ones, Bits a, Bits b, Bits c, Bits d) {
    // A cell lives if the nine cells sum to 3, or to 4 and it is alive. These three truth tables came from an
    // exhaustive search of three-gate circuits.
    const Bits fours = majority(b, c, d);
    return ternary<0x54>(ones, cell, ternary<0xD6>(parity(b, c, d), fours, ternary<0x16>(ones, a, fours)));
}
#else
constexpr bool conway_counts_cell = false;

template <class Bits>
HWY_INLINE Bits conway(Bits cell, Bits ones, Bits a, Bits b, Bits c, Bits d) {
    // The count is 2 or 3 when exactly one of a, b, c and d is set: an odd number, all in one pair.
    const Bits odd = hn::Xor(parity(a, b, c), d);
    const Bits one_pair = hn::Xor(hn::Or(a, b), hn::Or(c, d));
    return hn::And(hn::And(odd, one_pair), hn::Or(ones, cell));
}
#endif

} // namespace betalife::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
