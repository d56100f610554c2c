// The continuous rule in a volume, a row at a time. Of the eight rows around a row, four share a face with it and four
// only an edge. A cell's neighbours are some of those rows' cells in its own column, and some in the two columns
// beside.

#include "engine/base/thread_pool.hpp"
#include "engine/rules/volume/fast_steps.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/rules/volume/values_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/rules/life/melt_cells.hpp"

HWY_BEFORE_NAMESPACE();
namespace betalife::volume::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
namespace melt = life::HWY_NAMESPACE;

struct RowsAround {
    std::array<const float*, 4> faces;
    std::array<const float*, 4> edges;
    /// Its scratch space is 4·width + 17 floats.
    melt::MeltCells own;
};

template <class Tag>
HWY_INLINE void step_row(Tag tag, const RowsAround& rows, Neighbourhood neighbourhood, const life::MeltFormula& formula,
                         Edge edge) {
    const Coord width = rows.own.width;
    float* in_column = rows.own.scratch + 2 * width;
    float* beside = in_column + width + 16; // a cache line apart, for beside[-1]
    melt::for_each_vector(tag, width, [&](Coord x) HWY_ATTR {
        const auto sum_of = [&](const std::array<const float*, 4>& four) HWY_ATTR {
            return hn::Add(hn::Add(hn::LoadU(tag, four[0] + x), hn::LoadU(tag, four[1] + x)),
                           hn::Add(hn::LoadU(tag, four[2] + x), hn::LoadU(tag, four[3] + x)));
        };
        const auto store = [&](auto own_column, auto side_column) HWY_ATTR {
            hn::StoreU(own_column, tag, in_column + x);
            hn::StoreU(side_column, tag, beside + x);
        };
        if (neighbourhood == Neighbourhood::moore) {
            const auto around = hn::Add(sum_of(rows.faces), sum_of(rows.edges));
            store(around, hn::Add(around, hn::LoadU(tag, rows.own.cells + x)));
        } else if (neighbourhood == Neighbourhood::faces) {
            store(sum_of(rows.faces), hn::LoadU(tag, rows.own.cells + x));
        } else if (neighbourhood == Neighbourhood::edges) {
            store(sum_of(rows.edges), sum_of(rows.faces));
        } else {
            store(hn::Zero(tag), sum_of(rows.edges));
        }
    });
    beside[-1] = edge == Edge::wrap ? beside[width - 1] : 0;
    beside[width] = edge == Edge::wrap ? beside[0] : 0;
    melt::melt_cells(tag, formula, rows.own, 26, [&](Coord x) HWY_ATTR {
        return hn::Add(hn::Add(hn::LoadU(tag, beside + x - 1), hn::LoadU(tag, beside + x + 1)),
                       hn::LoadU(tag, in_column + x));
    });
}

HWY_FLATTEN void step_plane(const Volume& cells, Volume& next, Neighbourhood neighbourhood,
                            const life::MeltFormula& formula, Edge edge, Coord z) {
    const hn::ScalableTag<float> widest;
    const Size3 size = cells.size();
    thread_local AlignedVector<float> scratch;
    scratch.assign(5 * size.width + 17, 0);
    const std::shared_ptr<const ValueGrid> shades = formula.melt.shades(size.plane());
    for (Coord y = 0; y < size.height; ++y) {
        const auto row_at = [&](Coord down, Coord up) HWY_ATTR {
            const std::optional<Coord> row = Axis{0, size.height, edge}.resolve(y + down);
            const std::optional<Coord> plane = Axis{0, size.depth, edge}.resolve(z + up);
            return row && plane ? cells.stacked().values().row(cells.row(*row, *plane)).data() : scratch.data();
        };
        const RowsAround rows{{row_at(-1, 0), row_at(1, 0), row_at(0, -1), row_at(0, 1)},
                              {row_at(-1, -1), row_at(1, -1), row_at(-1, 1), row_at(1, 1)},
                              {row_at(0, 0), scratch.data() + size.width,
                               next.stacked().values().row(next.row(y, z)).data(), size.width,
                               shades ? shades->row(y).data() : nullptr}};
        if (size.width < static_cast<Coord>(hn::Lanes(widest)))
            step_row(hn::CappedTag<float, 1>(), rows, neighbourhood, formula, edge);
        else
            step_row(widest, rows, neighbourhood, formula, edge);
    }
}

} // namespace betalife::volume::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace betalife::volume {

HWY_EXPORT(step_plane);

void step_values(const Volume& cells, Volume& next, Neighbourhood neighbourhood, const life::MeltFormula& formula,
                 Edge edge, ThreadPool& pool) {
    // A task has several planes, since each is read for three.
    const Coord depth = cells.size().depth;
    const Coord planes = std::max<Coord>(8, (1 << 15) / cells.size().plane().area());
    pool.run(ceil_div(depth, planes), [&](std::int64_t task) {
        for (Coord z = task * planes; z < std::min((task + 1) * planes, depth); ++z)
            HWY_DYNAMIC_DISPATCH(step_plane)(cells, next, neighbourhood, formula, edge, z);
    });
}

} // namespace betalife::volume
#endif
