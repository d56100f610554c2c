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

/// Stores value_at(x) for each vector of such a row. Two are worked out at a time, which hides their latency.
template <class Tag, class Value>
HWY_INLINE void fill_row(Tag tag, float* row, Coord width, Value value_at) {
    const auto lanes = static_cast<Coord>(hn::Lanes(tag));
    Coord x = 0;
    for (; x + 2 * lanes <= width; x += 2 * lanes) {
        const auto first = value_at(x);
        const auto second = value_at(x + lanes);
        hn::StoreU(first, tag, row + x);
        hn::StoreU(second, tag, row + x + lanes);
    }
    for (; x < width; x += lanes)
        hn::StoreU(value_at(std::min(x, width - lanes)), tag, row + std::min(x, width - lanes));
}

/// One row's cells and next values, each of `width` floats, and scratch space for twice as many.
struct MeltCells {
    const float* cells;
    float* scratch;
    float* next;
    Coord width;
    /// The row's part of the β map; or null.
    const float* shades;
};

/// Stores a bell's response to sum_at(x), for each vector of a row. The sums are at most `highest_sum`.
template <class Tag, class Sum>
HWY_INLINE void store_responses(Tag tag, const Bell& bell, double highest_sum, float* responses, Coord width,
                                Sum sum_at) {
    const auto splat = [tag](double value) HWY_ATTR { return hn::Set(tag, static_cast<float>(value)); };
    const double rate = bell.falloff * std::numbers::log2e;
    const double most_squared = -simd::max_exponent / rate;
    const auto response = simd::exponential(tag, std::max(bell.height, 1e-15), rate);
    const auto store = [&](auto squared_distance) HWY_ATTR {
        fill_row(tag, responses, width, [&](Coord x) HWY_ATTR { return response(squared_distance(sum_at(x))); });
    };
    const auto squared = [](auto value) HWY_ATTR { return hn::Mul(value, value); };
    const Range first = bell.cores.front();
    const double furthest = std::max(first.low, highest_sum - first.low);
    const auto low = splat(first.low);
    // Both of Life's bells have a single point for a core, and need no limit.
    if (bell.cores.size() == 1 && first.low == first.high && furthest * furthest <= most_squared) {
        store([&](auto sum) HWY_ATTR { return squared(hn::Sub(sum, low)); });
        return;
    }
    store([&, high = splat(first.high), limit = splat(most_squared),
           others = std::span(bell.cores).subspan(1)](auto sum) HWY_ATTR {
        auto least = hn::Min(squared(hn::Sub(sum, hn::Clamp(sum, low, high))), limit);
        for (const Range core : others)
            least = hn::Min(least, squared(hn::Sub(sum, hn::Clamp(sum, splat(core.low), splat(core.high)))));
        return least;
    });
}

/// The continuous rule for a row, given neighbour_sum(x) for the vector of cells from x on, which adds up `neighbours`
/// cells. It takes three loops, since one would have too many constants for the registers, and so long a dependency
/// chain that the processor could not overlap its iterations.
template <class Tag, class Sum>
HWY_INLINE void melt_cells(Tag tag, const MeltFormula& formula, MeltCells row, int neighbours, Sum neighbour_sum) {
    float* births = row.scratch;
    float* survivals = births + row.width;
    // The sums wait in the row of results.
    store_responses(tag, formula.birth, neighbours, births, row.width, [&](Coord x) HWY_ATTR {
        const auto sum = neighbour_sum(x);
        hn::StoreU(sum, tag, row.next + x);
        return sum;
    });
    store_responses(tag, formula.survival, neighbours, survivals, row.width,
                    [&](Coord x) HWY_ATTR { return hn::LoadU(tag, row.next + x); });

    const auto splat = [tag](double value) HWY_ATTR { return hn::Set(tag, static_cast<float>(value)); };
    const Melt& melt = formula.melt;
    const double steepness = melt.beta * std::numbers::log2e;
    const auto exponent = [&, slope = splat(steepness), offset = splat(steepness * melt.threshold)](Coord x) HWY_ATTR {
        const auto birth = hn::LoadU(tag, births + x);
        const auto survival = hn::LoadU(tag, survivals + x);
        return hn::NegMulAdd(slope, hn::MulAdd(hn::LoadU(tag, row.cells + x), hn::Sub(survival, birth), birth), offset);
    };
    const auto move_towards = [&, dt = splat(melt.dt)](Coord x, auto power) HWY_ATTR {
        const auto cell = hn::LoadU(tag, row.cells + x);
        const auto moved = hn::MulAdd(dt, hn::Sub(simd::falling_sigmoid(tag, power), cell), cell);
        hn::StoreU(hn::Min(moved, splat(1)), tag, row.next + x);
    };
    const double highest = std::max(formula.birth.height, formula.survival.height);
    if (row.shades != nullptr) {
        const auto factor = simd::exponential(tag, 1, formula.octaves);
        for_each_vector(tag, row.width, [&](Coord x) HWY_ATTR {
            move_towards(x, hn::Mul(factor(hn::LoadU(tag, row.shades + x)), exponent(x)));
        });
    } else if (melt.dt == 1 &&
               steepness * std::max(std::abs(melt.threshold), highest - melt.threshold) <= simd::max_exponent) {
        fill_row(tag, row.next, row.width,
                 [&](Coord x) HWY_ATTR { return simd::falling_sigmoid_in_range(tag, exponent(x)); });
    } else {
        for_each_vector(tag, row.width, [&](Coord x) HWY_ATTR { move_towards(x, exponent(x)); });
    }
}

} // namespace betalife::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
