#include "engine/rules/life/melt_kernel.hpp"

#include "engine/core/thread_pool.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/rules/life/melt_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace betalife::life::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::ScalableTag<float>;
using Floats = hn::Vec<FloatTag>;

HWY_INLINE Floats all(double value) {
    return hn::Set(FloatTag(), static_cast<float>(value));
}

/// e⁻⁴⁰ is nothing beside a cell's value, and its products stay clear of the slow subnormal numbers.
HWY_INLINE Floats bounded_exp(Floats x) {
    return hn::Exp(FloatTag(), hn::Min(hn::Max(x, all(-40)), all(40)));
}

// Each stage below is a short loop over a whole row, which keeps its constants in registers.

void respond(const Bell& bell, const float* sums, float* HWY_RESTRICT responses, Coord width) {
    const FloatTag tag;
    const auto lanes = static_cast<Coord>(hn::Lanes(tag));
    bool first = true;
    for (const Range core : bell.cores) {
        const Floats low = all(core.low);
        const Floats high = all(core.high);
        for (Coord x = 0; x < width; x += lanes) {
            const Floats sum = hn::LoadU(tag, sums + x);
            const Floats distance = hn::Abs(hn::Sub(sum, hn::Min(hn::Max(sum, low), high)));
            hn::StoreU(first ? distance : hn::Min(distance, hn::LoadU(tag, responses + x)), tag, responses + x);
        }
        first = false;
    }
    const Floats height = all(bell.height);
    const Floats falloff = all(bell.falloff);
    for (Coord x = 0; x < width; x += lanes) {
        const Floats distance = hn::LoadU(tag, responses + x);
        hn::StoreU(hn::Mul(height, bounded_exp(hn::Mul(falloff, hn::Mul(distance, distance)))), tag, responses + x);
    }
}

void melt_rows(const MeltFormula& formula, const ValueGrid& cells, ValueGrid& next, Edges edges, Coord first,
               Coord end) {
    const FloatTag tag;
    const auto lanes = static_cast<Coord>(hn::Lanes(tag));
    const Coord width = cells.width();

    // Rows are copied with a cell either side and room for a last whole vector, so every cell takes the same path.
    const Coord stride = round_up(width, lanes) + lanes + 2;
    thread_local std::vector<float> scratch;
    scratch.assign(6 * stride, 0);
    std::array<float*, 3> rows = {scratch.data() + 1, scratch.data() + stride + 1, scratch.data() + 2 * stride + 1};
    float* sums = scratch.data() + 3 * stride;
    float* births = sums + stride;
    float* survivals = births + stride;
    const auto enter_row = [&](Coord y) {
        rows = {rows[1], rows[2], rows[0]};
        float* row = rows[2];
        if (edges.wraps_y() || (y >= 0 && y < cells.height()))
            std::ranges::copy(cells.row(floor_mod(y, cells.height())), row);
        else
            std::fill_n(row, width, 0.0F);
        row[-1] = edges.wraps_x() ? row[width - 1] : 0;
        row[width] = edges.wraps_x() ? row[0] : 0;
    };

    const Floats one = all(1);
    const Floats beta = all(formula.melt.beta);
    const Floats threshold = all(formula.melt.threshold);
    const Floats dt = all(formula.melt.dt);
    enter_row(first - 1);
    enter_row(first);
    for (Coord y = first; y < end; ++y) {
        enter_row(y + 1);
        for (Coord x = 0; x < width; x += lanes) {
            const auto sides = [&](const float* row) HWY_ATTR {
                return hn::Add(hn::LoadU(tag, row + x - 1), hn::LoadU(tag, row + x + 1));
            };
            const Floats upright = hn::Add(hn::LoadU(tag, rows[0] + x), hn::LoadU(tag, rows[2] + x));
            hn::StoreU(hn::Add(hn::Add(sides(rows[0]), sides(rows[2])), hn::Add(sides(rows[1]), upright)), tag,
                       sums + x);
        }
        respond(formula.birth, sums, births, width);
        respond(formula.survival, sums, survivals, width);
        for (Coord x = 0; x < width; x += lanes) {
            const Floats cell = hn::LoadU(tag, rows[1] + x);
            const Floats birth = hn::LoadU(tag, births + x);
            const Floats response = hn::MulAdd(cell, hn::Sub(hn::LoadU(tag, survivals + x), birth), birth);
            const Floats target = hn::Div(one, hn::Add(one, bounded_exp(hn::Mul(beta, hn::Sub(threshold, response)))));
            hn::StoreU(hn::Min(hn::MulAdd(dt, hn::Sub(target, cell), cell), one), tag, sums + x);
        }
        std::copy_n(sums, width, next.row(y).begin());
    }
}

} // namespace betalife::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace betalife::life {

HWY_EXPORT(melt_rows);

namespace {

class MeltStepper final : public FastStepper {
public:
    explicit MeltStepper(MeltFormula formula) : formula_(std::move(formula)) {}

    void advance(Field& cells, Field& spare, Edges edges, Generation generations, ThreadPool& pool) override {
        constexpr Coord cells_per_task = 1 << 15;
        const Size size = cells.size();
        const Coord band = std::max<Coord>(8, cells_per_task / size.width);
        for (Generation done = 0; done < generations; ++done) {
            pool.run(ceil_div(size.height, band), [&](std::int64_t index) {
                const Coord end = std::min((index + 1) * band, size.height);
                HWY_DYNAMIC_DISPATCH(melt_rows)(formula_, cells.values(), spare.values(), edges, index * band, end);
            });
            swap(cells, spare);
        }
    }

private:
    MeltFormula formula_;
};

} // namespace

std::unique_ptr<FastStepper> make_melt_stepper(const MeltFormula& formula) {
    return std::make_unique<MeltStepper>(formula);
}

} // namespace betalife::life
#endif
