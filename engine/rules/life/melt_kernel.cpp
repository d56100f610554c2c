#include "engine/base/thread_pool.hpp"
#include "engine/rules/life/fast_steps.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/rules/life/melt_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/rules/life/melt_cells.hpp"

HWY_BEFORE_NAMESPACE();
namespace betalife::life::HWY_NAMESPACE {

/// A row with the two beside it, and room for the sums of its columns of three cells.
struct MeltRow {
    const float* above;
    const float* own;
    const float* below;
    /// It has one more place past each end of the row.
    float* columns;

    template <class Tag>
    [[nodiscard]] HWY_INLINE auto above_and_below(Tag tag, Coord x) const {
        return hn::Add(hn::LoadU(tag, above + x), hn::LoadU(tag, below + x));
    }
    /// `outside` has the columns that lie past the left and right ends, or nothing where the edge is dead.
    template <class Tag>
    HWY_INLINE void sum_columns(Tag tag, Coord width, std::array<std::optional<Coord>, 2> outside) const {
        for_each_vector(tag, width, [row = *this, tag](Coord x) HWY_ATTR {
            hn::StoreU(hn::Add(row.above_and_below(tag, x), hn::LoadU(tag, row.own + x)), tag, row.columns + x);
        });
        const auto column = [&](std::optional<Coord> x) HWY_ATTR { return x ? above[*x] + below[*x] + own[*x] : 0; };
        columns[-1] = column(outside[0]);
        columns[width] = column(outside[1]);
    }
    template <class Tag>
    [[nodiscard]] HWY_INLINE auto neighbour_sum(Tag tag, Coord x) const {
        return hn::Add(hn::Add(hn::LoadU(tag, columns + x - 1), hn::LoadU(tag, columns + x + 1)),
                       above_and_below(tag, x));
    }
};

/// Steps the rows from `first` to `end`. Short rows go through the formula several at a time, as one long row, since
/// the processor needs a long loop to overlap the formula's steps.
template <class Tag>
HWY_INLINE void melt_rows_with(Tag tag, const MeltFormula& formula, const ValueGrid& cells, ValueGrid& next,
                               const Topology& grid, Coord first, Coord end) {
    const Coord width = cells.width();
    const Coord group = width <= 256 ? 1024 / width : 1;
    constexpr Coord line = 16; // floats in a cache line
    const Coord stride = round_up(width + 2, line);
    thread_local AlignedVector<float> scratch;
    scratch.resize(std::max<std::size_t>(scratch.size(), (4 * group + 1) * stride));
    float* dead_row = scratch.data();
    float* columns = dead_row + stride;
    float* sums = columns + group * stride;
    float* responses = sums + group * stride;
    std::fill_n(dead_row, width, 0.0F);
    const auto past_end = [&](Coord y) HWY_ATTR {
        const std::optional<Coord> source = grid.y().resolve(y);
        return source ? &cells(0, *source) : dead_row;
    };
    const std::array<const float*, 2> past_ends = {past_end(-1), past_end(cells.height())};
    const std::array outside = {grid.x().resolve(-1), grid.x().resolve(width)};
    const std::shared_ptr<const ValueGrid> shades = formula.melt.shades(cells.size());
    for (Coord top = first; top < end; top += group) {
        const Coord count = std::min(group, end - top);
        const auto row_at = [&](Coord y) HWY_ATTR {
            return MeltRow{y == 0 ? past_ends[0] : &cells(0, y - 1), &cells(0, y),
                           y + 1 == cells.height() ? past_ends[1] : &cells(0, y + 1), columns + (y - top) * stride};
        };
        for (Coord y = top; y < top + count; ++y)
            row_at(y).sum_columns(tag, width, outside);
        const MeltCells run{&cells(0, top), responses, &next(0, top), count * width,
                            shades ? &(*shades)(0, top) : nullptr};
        if (group == 1) {
            melt_cells(tag, formula, run, 8,
                       [row = row_at(top), tag](Coord x) HWY_ATTR { return row.neighbour_sum(tag, x); });
            continue;
        }
        for (Coord y = top; y < top + count; ++y)
            for_each_vector(tag, width, [row = row_at(y), to = sums + (y - top) * width, tag](Coord x) HWY_ATTR {
                hn::StoreU(row.neighbour_sum(tag, x), tag, to + x);
            });
        melt_cells(tag, formula, run, 8, [sums, tag](Coord x) HWY_ATTR { return hn::LoadU(tag, sums + x); });
    }
}

HWY_FLATTEN void melt_rows(const MeltFormula& formula, const ValueGrid& cells, ValueGrid& next, const Topology& grid,
                           Coord first, Coord end) {
    const hn::ScalableTag<float> widest;
    if (cells.width() < static_cast<Coord>(hn::Lanes(widest)))
        melt_rows_with(hn::CappedTag<float, 1>(), formula, cells, next, grid, first, end);
    else
        melt_rows_with(widest, formula, cells, next, grid, first, end);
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
