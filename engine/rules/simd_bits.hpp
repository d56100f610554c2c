// Highway includes this once for each instruction set, so it has that library's guard and not #pragma once.
#if defined(BETALIFE_SIMD_BITS) == defined(HWY_TARGET_TOGGLE)
#ifdef BETALIFE_SIMD_BITS
#undef BETALIFE_SIMD_BITS
#else
#define BETALIFE_SIMD_BITS
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace betalife::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// parity() and majority() are the sum and the carry of a full adder. AVX-512 computes any function of three bits in one
// instruction, given its truth table, but compilers do not always find that form.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
template <int Table, class Bits>
HWY_INLINE Bits ternary(Bits a, Bits b, Bits c) {
    return Bits{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, Table)};
}

template <class Bits>
HWY_INLINE Bits parity(Bits a, Bits b, Bits c) {
    return ternary<0x96>(a, b, c);
}

template <class Bits>
HWY_INLINE Bits majority(Bits a, Bits b, Bits c) {
    return ternary<0xE8>(a, b, c);
}

/// a + b·c, modulo 2.
template <class Bits>
HWY_INLINE Bits add_product(Bits a, Bits b, Bits c) {
    return ternary<0x78>(a, b, c);
}
#else
template <class Bits>
HWY_INLINE Bits parity(Bits a, Bits b, Bits c) {
    return hn::Xor(hn::Xor(a, b), c);
}

template <class Bits>
HWY_INLINE Bits majority(Bits a, Bits b, Bits c) {
    return hn::Or(hn::And(a, b), hn::And(hn::Xor(a, b), c));
}

template <class Bits>
HWY_INLINE Bits add_product(Bits a, Bits b, Bits c) {
    return hn::Xor(a, hn::And(b, c));
}
#endif

} // namespace betalife::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
