// Highway includes this once for each instruction set, so it has that library's guard and not #pragma once.
#if defined(BETALIFE_MELT_CELLS) == defined(HWY_TARGET_TOGGLE)
#ifdef BETALIFE_MELT_CELLS
#undef BETALIFE_MELT_CELLS
#else
#define BETALIFE_MELT_CELLS
#endif

#include "engine/rules/life/melt.hpp"
#include "engine/rules/simd_math.hpp"

#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace betalife::life::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
namespace simd = betalife::HWY_NAMESPACE;

/// Calls work(x) for each vector of a row, which must be at least one vector long. The last vector overlaps the one
/// before, so there is no scalar tail that might round differently.
template <class Tag, class Work>
HWY_INLINE void for_each_vector(Tag tag, Coord width, Work work) {
    const auto lanes = static_cast<Coord>(hn::Lanes(tag));
#pragma GCC unroll 2
    for (Coord x = 0; x < width - lanes; x += lanes)
        work(x);
    work(width - lanes);
}

/// One row's cells, scratch space and next values, each of `width` floats.
struct MeltCells {
    const float* cells;
    float* scratch;
    float* next;
    Coord width;
    /// The row's part of the β map; or null.
    const float* shades;
};

/// The continuous rule for a row, given neighbour_sum(x) for the vector of cells from x on. OneCore is the fast path
/// for bells with a single core each, as in B3/S23: all constants then stay in registers.
template <bool OneCore, class Tag, class Sum>
HWY_INLINE void melt_cells(Tag tag, const MeltFormula& formula, const MeltCells& row, Sum neighbour_sum) {
    const float* cells = row.cells;
    float* exponents = row.scratch;
    float* result = row.next;
    const Coord width = row.width;
    const auto splat = [tag](double value) HWY_ATTR { return hn::Set(tag, static_cast<float>(value)); };
    const auto response_of = [&](const Bell& bell) HWY_ATTR {
        return [&bell, tag, splat, low = splat(bell.cores[0].low), high = splat(bell.cores[0].high),
                height = splat(bell.height), falloff = splat(bell.falloff * std::numbers::log2e)](auto sum) HWY_ATTR {
            auto distance = hn::Sub(sum, hn::Min(hn::Max(sum, low), high));
            auto squared = hn::Mul(distance, distance);
            for (std::size_t core = 1; !OneCore && core < bell.cores.size(); ++core) {
                distance =
                    hn::Sub(sum, hn::Min(hn::Max(sum, splat(bell.cores[core].low)), splat(bell.cores[core].high)));
                squared = hn::Min(squared, hn::Mul(distance, distance));
            }
            return hn::Mul(height, simd::fast_exp2(tag, hn::Mul(falloff, squared)));
        };
    };
    const auto birth_at = response_of(formula.birth);
    const auto survival_at = response_of(formula.survival);
    const auto one = splat(1);
    const auto beta = splat(formula.melt.beta * std::numbers::log2e);
    const auto threshold = splat(formula.melt.threshold);
    const auto dt = splat(formula.melt.dt);
    // Two loops, because one would have so long a dependency chain that the processor could not overlap its iterations.
    for_each_vector(tag, width, [&](Coord x) HWY_ATTR {
        const auto sum = neighbour_sum(x);
        const auto birth = birth_at(sum);
        const auto response = hn::MulAdd(hn::LoadU(tag, cells + x), hn::Sub(survival_at(sum), birth), birth);
        hn::StoreU(hn::Mul(beta, hn::Sub(threshold, response)), tag, exponents + x);
    });
    const auto move_towards = [&](Coord x, auto exponent) HWY_ATTR {
        const auto cell = hn::LoadU(tag, cells + x);
        const auto target = simd::falling_sigmoid(tag, exponent);
        hn::StoreU(hn::Min(hn::MulAdd(dt, hn::Sub(target, cell), cell), one), tag, result + x);
    };
    if (row.shades == nullptr) {
        for_each_vector(tag, width, [&](Coord x) HWY_ATTR { move_towards(x, hn::LoadU(tag, exponents + x)); });
        return;
    }
    const auto octaves = splat(formula.octaves);
    for_each_vector(tag, width, [&, shades = row.shades](Coord x) HWY_ATTR {
        const auto factor = simd::fast_exp2(tag, hn::Mul(octaves, hn::LoadU(tag, shades + x)));
        move_towards(x, hn::Mul(factor, hn::LoadU(tag, exponents + x)));
    });
}

} // namespace betalife::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
