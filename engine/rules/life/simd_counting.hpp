// Highway includes this once for each instruction set, so it has that library's guard and not #pragma once.
#if defined(BETALIFE_SIMD_COUNTING) == defined(HWY_TARGET_TOGGLE)
#ifdef BETALIFE_SIMD_COUNTING
#undef BETALIFE_SIMD_COUNTING
#else
#define BETALIFE_SIMD_COUNTING
#endif

#include "engine/rules/simd_bits.hpp"

HWY_BEFORE_NAMESPACE();
namespace betalife::HWY_NAMESPACE {

// Bit-sliced counting of neighbours, where each lane of a vector is a row of cells. A walker starts from two rows, and
// is given the rows below them one by one. Each time it returns the counts for the row before, so a row's sums are made
// once and stay in registers. The results for a lane's first and last bit are arbitrary.

/// The sum of each cell with its left and right neighbours.
template <class Bits>
struct RowSum {
    Bits ones;
    Bits twos;
};

/// The wires from life::Circuit::first_tally on.
template <class Bits>
struct Tally {
    Bits ones_odd;
    Bits ones_mixed;
    Bits twos_odd;
    Bits twos_mixed;
};

// conway() is Life's next state, with the gates of its Circuit.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
template <class Bits>
HWY_INLINE RowSum<Bits> sum_across(Bits row) {
    const Bits west = hn::Add(row, row);
    const Bits east = hn::ShiftRight<1>(row);
    return {parity(west, east, row), majority(west, east, row)};
}

template <class Bits>
class TallyWalker {
public:
    HWY_INLINE TallyWalker(Bits above, Bits own) : above_(sum_across(above)), own_(sum_across(own)) {}

    HWY_INLINE Tally<Bits> next(Bits row) {
        constexpr int mixed = 0x7E;
        const RowSum<Bits> below = sum_across(row);
        const Tally<Bits> tally{
            parity(above_.ones, own_.ones, below.ones), ternary<mixed>(above_.ones, own_.ones, below.ones),
            parity(above_.twos, own_.twos, below.twos), ternary<mixed>(above_.twos, own_.twos, below.twos)};
        above_ = own_;
        own_ = below;
        return tally;
    }

private:
    RowSum<Bits> above_;
    RowSum<Bits> own_;
};

template <class Bits>
HWY_INLINE Bits conway(Bits cell, const Tally<Bits>& tally) {
    const Bits twos_fit = ternary<0xB4>(tally.twos_mixed, tally.ones_odd, tally.ones_mixed); // a ^ (b & ~c)
    const Bits three_or_four = ternary<0x90>(twos_fit, tally.ones_mixed, tally.twos_odd);    // a & ~(b ^ c)
    return ternary<0xE0>(three_or_four, tally.ones_odd, cell);                               // a & (b | c)
}
#else
template <class Bits>
HWY_INLINE RowSum<Bits> sum_across(Bits row) {
    const Bits west = hn::Add(row, row);
    const Bits unlike_west = hn::Xor(west, row);
    const Bits unlike_east = hn::ShiftRight<1>(unlike_west);
    const Bits ones = hn::Xor(west, unlike_east);
    return {ones, hn::Xor(ones, hn::Or(unlike_west, unlike_east))};
}

template <class Bits>
class TallyWalker {
public:
    HWY_INLINE TallyWalker(Bits above, Bits own)
        : own_(sum_across(own)), unlike_above_(unlike_own(sum_across(above))) {}

    HWY_INLINE Tally<Bits> next(Bits row) {
        const RowSum<Bits> below = sum_across(row);
        const RowSum<Bits> unlike_below = unlike_own(below);
        const Tally<Bits> tally{hn::Xor(unlike_above_.ones, below.ones), hn::Or(unlike_above_.ones, unlike_below.ones),
                                hn::Xor(unlike_above_.twos, below.twos), hn::Or(unlike_above_.twos, unlike_below.twos)};
        unlike_above_ = unlike_below;
        own_ = below;
        return tally;
    }

private:
    [[nodiscard]] HWY_INLINE RowSum<Bits> unlike_own(const RowSum<Bits>& other) const {
        return {hn::Xor(own_.ones, other.ones), hn::Xor(own_.twos, other.twos)};
    }

    RowSum<Bits> own_;
    RowSum<Bits> unlike_above_;
};

template <class Bits>
HWY_INLINE Bits conway(Bits cell, const Tally<Bits>& tally) {
    const Bits twos_fit = hn::Xor(tally.twos_mixed, hn::AndNot(tally.ones_mixed, tally.ones_odd));
    const Bits three_or_four = hn::AndNot(hn::Xor(tally.ones_mixed, tally.twos_odd), twos_fit);
    return hn::And(three_or_four, hn::Or(tally.ones_odd, cell));
}
#endif

/// The binary digits of the number of live neighbours.
template <class Bits>
struct Count {
    Bits ones;
    Bits twos;
    Bits fours;
    Bits eights;
};

template <class Bits>
class CountWalker {
public:
    HWY_INLINE CountWalker(Bits above, Bits own) : above_(sum_across(above)), sides_(above_), own_(above_) {
        enter(own);
    }

    HWY_INLINE Count<Bits> next(Bits row) {
        const RowSum<Bits> above = above_;
        const RowSum<Bits> sides = sides_;
        above_ = own_;
        enter(row);
        const Bits carry = majority(above.ones, sides.ones, own_.ones);
        const Bits twos = parity(above.twos, sides.twos, own_.twos);
        const Bits fours = majority(above.twos, sides.twos, own_.twos);
        return {parity(above.ones, sides.ones, own_.ones), hn::Xor(carry, twos), add_product(fours, carry, twos),
                hn::And(fours, hn::And(carry, twos))};
    }

private:
    HWY_INLINE void enter(Bits row) {
        const Bits west = hn::Add(row, row);
        const Bits east = hn::ShiftRight<1>(row);
        sides_ = {hn::Xor(west, east), hn::And(west, east)};
        own_ = {hn::Xor(sides_.ones, row), add_product(sides_.twos, sides_.ones, row)};
    }

    RowSum<Bits> above_;
    /// The sums of the latest row, without the cell itself and with it.
    RowSum<Bits> sides_;
    RowSum<Bits> own_;
};

} // namespace betalife::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
