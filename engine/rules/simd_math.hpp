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

/// 2⁻⁵⁷ is nothing beside a cell's value, and its products stay clear of the slow subnormal numbers.
constexpr float widest_exponent = 57;

/// 2ˣ within 2e-7 of its size, for x up to widest_exponent. It takes a third of the instructions of Highway's Exp,
/// which must also serve the ends of a float's range.
template <class Tag, class Floats>
HWY_INLINE Floats two_to(Tag tag, Floats x) {
    const hn::RebindToSigned<Tag> whole_tag;
    x = hn::Max(x, hn::Set(tag, -widest_exponent));
    const auto whole = hn::NearestInt(x);
    const Floats rest = hn::Sub(x, hn::ConvertTo(tag, whole));
    // A least-squares fit from -½ to ½.
    Floats power = hn::MulAdd(hn::Set(tag, 0.00132186725F), rest, hn::Set(tag, 0.00967169794F));
    power = hn::MulAdd(power, rest, hn::Set(tag, 0.0555089295F));
    power = hn::MulAdd(power, rest, hn::Set(tag, 0.24022238F));
    power = hn::MulAdd(power, rest, hn::Set(tag, 0.693146856F)); // NOLINT(*-std-numbers): fitted
    power = hn::MulAdd(power, rest, hn::Set(tag, 1.0F));
    return hn::BitCast(tag, hn::Add(hn::BitCast(whole_tag, power), hn::ShiftLeft<23>(whole)));
}

/// 1 / (1 + 2ˣ)
template <class Tag, class Floats>
HWY_INLINE Floats falling_sigmoid(Tag tag, Floats x) {
    const Floats one = hn::Set(tag, 1.0F);
    return hn::Div(one, hn::Add(one, two_to(tag, hn::Min(x, hn::Set(tag, widest_exponent)))));
}

} // namespace betalife::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
