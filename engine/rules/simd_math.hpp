// Highway includes this once for each instruction set, so it has that library's guard and not #pragma once.
#if defined(BETALIFE_SIMD_MATH) == defined(HWY_TARGET_TOGGLE)
#ifdef BETALIFE_SIMD_MATH
#undef BETALIFE_SIMD_MATH
#else
#define BETALIFE_SIMD_MATH
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace betalife::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Exponents must stay within ±57: 2⁻⁵⁷ is negligible beside a cell's value, and products with it do not become
/// subnormal, which is slow.
constexpr float max_exponent = 57;

/// Adding this to a small float rounds it to a whole number, which then stands in the sum's lowest bits.
constexpr float rounder = 0x1.8p23F;

/// `value` times 2ⁿ, where `rounded` is n + rounder.
template <class Tag, class Floats>
HWY_INLINE Floats times_power_of_two(Tag tag, Floats value, Floats rounded) {
    const hn::RebindToSigned<Tag> bits;
    return hn::BitCast(tag, hn::Add(hn::BitCast(bits, value), hn::ShiftLeft<23>(hn::BitCast(bits, rounded))));
}

/// Returns a function that gives height·2^(rate·x) with a relative error under 3e-7, while rate·x is within
/// max_exponent. It takes a quarter of the instructions of Highway's Exp, which must also handle the ends of a float's
/// range. `height` is at least 1e-15.
template <class Tag>
HWY_INLINE auto exponential(Tag tag, double height, double rate) {
    const auto term = [&](double factor) HWY_ATTR { return hn::Set(tag, static_cast<float>(height * factor)); };
    // A least-squares polynomial for 2^rest from -½ to ½.
    return [tag, slope = hn::Set(tag, static_cast<float>(rate)), c0 = term(1),
            c1 = term(0.693146856), // NOLINT(*-std-numbers): fitted
            c2 = term(0.24022238), c3 = term(0.0555089295), c4 = term(0.00967169794), c5 = term(0.00132186725)](auto x)
               HWY_ATTR {
                   const auto rounded = hn::MulAdd(slope, x, hn::Set(tag, rounder));
                   const auto rest = hn::MulAdd(slope, x, hn::Sub(hn::Set(tag, rounder), rounded));
                   const auto high_terms = hn::MulAdd(hn::MulAdd(hn::MulAdd(c5, rest, c4), rest, c3), rest, c2);
                   return times_power_of_two(tag, hn::MulAdd(hn::MulAdd(high_terms, rest, c1), rest, c0), rounded);
               };
}

/// 1 / (1 + 2ˣ), for x within max_exponent. The power is a ratio of quadratics with a relative error under 6e-7, which
/// shares the one division.
template <class Tag, class Floats>
HWY_INLINE Floats falling_sigmoid_in_range(Tag tag, Floats x) {
    const Floats rounded = hn::Add(x, hn::Set(tag, rounder));
    const Floats rest = hn::Sub(x, hn::Sub(rounded, hn::Set(tag, rounder)));
    const Floats even = hn::MulAdd(rest, rest, hn::Set(tag, 25.0391067F));
    const Floats slope = hn::Set(tag, 8.67783884F);
    const Floats below = hn::NegMulAdd(slope, rest, even);
    return hn::Div(below, hn::Add(below, times_power_of_two(tag, hn::MulAdd(slope, rest, even), rounded)));
}

/// 1 / (1 + 2ˣ)
template <class Tag, class Floats>
HWY_INLINE Floats falling_sigmoid(Tag tag, Floats x) {
    return falling_sigmoid_in_range(tag, hn::Clamp(x, hn::Set(tag, -max_exponent), hn::Set(tag, max_exponent)));
}

} // namespace betalife::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
