#include "engine/base/thread_pool.hpp"
#include "engine/rules/life/fast_steps.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/rules/life/melt_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/rules/life/melt_cells.hpp"

HWY_BEFORE_NAMESPACE();
namespace betalife::life::HWY_NAMESPACE {

/// The inputs, scratch space and output for stepping one row.
struct MeltRow {
    const float* above;
    const float* own;
    const float* below;
    /// Scratch space for 2·width + 2 floats.
    float* columns;
    float* next;
    Coord width;
    const float* shades;
};

/// Steps one row. See melt_cells() for OneCore.
template <bool OneCore, class Tag>
HWY_INLINE void melt_row(Tag tag, const MeltFormula& formula, Axis columns, const MeltRow& row) {
    const Coord width = row.width;
    const auto above_and_below = [tag, up = row.above, down = row.below](Coord x)
                                     HWY_ATTR { return hn::Add(hn::LoadU(tag, up + x), hn::LoadU(tag, down + x)); };
    const float* cells = row.own;
    // Sum each column of three cells, with one more column past each end of the row.
    float* sums = row.columns + 1;
    for_each_vector(tag, width, [&](Coord x) HWY_ATTR {
        hn::StoreU(hn::Add(above_and_below(x), hn::LoadU(tag, cells + x)), tag, sums + x);
    });
    for (const Coord outside : {Coord{-1}, width}) {
        const std::optional<Coord> source = columns.resolve(outside);
        sums[outside] = source ? sums[*source] : 0;
    }
    melt_cells<OneCore>(tag, formula, {cells, sums + width + 1, row.next, width, row.shades}, [&](Coord x) HWY_ATTR {
        return hn::Add(hn::Add(hn::LoadU(tag, sums + x - 1), hn::LoadU(tag, sums + x + 1)), above_and_below(x));
    });
}

void melt_rows(const MeltFormula& formula, const ValueGrid& cells, ValueGrid& next, const Topology& grid, Coord first,
               Coord end) {
    const hn::ScalableTag<float> widest;
    const Coord width = cells.width();
    thread_local std::vector<float> scratch;
    scratch.assign(3 * width + 2, 0);
    const auto row_at = [&](Coord y) HWY_ATTR {
        const std::optional<Coord> source = grid.y().resolve(y);
        return source ? cells.row(*source).data() : scratch.data();
    };
    const std::shared_ptr<const ValueGrid> shades = formula.melt.shades(cells.size());
    for (Coord y = first; y < end; ++y) {
        const MeltRow row{row_at(y - 1),
                          row_at(y),
                          row_at(y + 1),
                          scratch.data() + width,
                          next.row(y).data(),
                          width,
                          shades ? shades->row(y).data() : nullptr};
        if (width < static_cast<Coord>(hn::Lanes(widest)))
            melt_row<false>(hn::CappedTag<float, 1>(), formula, grid.x(), row);
        else if (formula.birth.cores.size() + formula.survival.cores.size() == 2)
            melt_row<true>(widest, formula, grid.x(), row);
        else
            melt_row<false>(widest, formula, grid.x(), row);
    }
}

} // namespace betalife::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace betalife::life {

HWY_EXPORT(melt_rows);

namespace {

class MeltStepper final : public CpuStepper {
public:
    explicit MeltStepper(MeltFormula formula) : formula_(std::move(formula)) {}

    void advance(Field& cells, Field& spare, const Topology& grid, Generation generations, ThreadPool& pool) override {
        constexpr Coord cells_per_task = 1 << 15;
        const Size size = cells.size();
        // Bands of rows are few and large, so that a thread tends to get the rows that are still in its cache.
        const Coord band = std::max({Coord{8}, cells_per_task / size.width,
                                     ceil_div(size.height, pool.threads() * (size.area() > 1 << 21 ? 8 : 1))});
        for (Generation done = 0; done < generations; ++done) {
            pool.run(ceil_div(size.height, band), [&](std::int64_t index) {
                const Coord end = std::min((index + 1) * band, size.height);
                HWY_DYNAMIC_DISPATCH(melt_rows)(formula_, cells.values(), spare.values(), grid, index * band, end);
            });
            swap(cells, spare);
        }
    }

private:
    MeltFormula formula_;
};

} // namespace

std::unique_ptr<CpuStepper> make_melt_stepper(const MeltFormula& formula) {
    return std::make_unique<MeltStepper>(formula);
}

} // namespace betalife::life
#endif
