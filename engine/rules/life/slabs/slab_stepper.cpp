#include "engine/rules/life/slabs/slab_stepper.hpp"

namespace betalife::life {
namespace {

/// What a slab's length along one axis may be.
struct SlabLengths {
    Coord unit;
    Coord longest;
    Coord longest_without_rim;
};

/// Cuts an axis into pieces of nearly equal length.
std::vector<SlabPlan::Piece> cut_axis(Coord length, Coord rim, SlabLengths allowed, Coord least_pieces) {
    if (least_pieces == 1 && round_up(length, allowed.unit) <= allowed.longest_without_rim)
        return {{{0, length}, {0, round_up(length, allowed.unit)}}};
    std::vector<SlabPlan::Piece> pieces;
    Coord left = std::max(least_pieces, ceil_div(length, allowed.longest - 2 * rim));
    for (Coord first = 0; first < length; first += pieces.back().inside.length, --left) {
        const Coord padded = round_up(ceil_div(length - first, left) + 2 * rim, allowed.unit);
        pieces.push_back({{first, std::min(padded - 2 * rim, length - first)}, {first - rim, padded}});
    }
    return pieces;
}

Rect rect_of(Axis across, Axis down) {
    return {across.first, down.first, across.length, down.length};
}

} // namespace

SlabPlan SlabStepper::plan_for(Size world, Coord generations, int threads) const {
    // In cells times generations. Less work than this is finished before another thread could wake up.
    constexpr Coord min_work_per_thread = Coord{1} << 22;
    // With fewer rows than this, a slab would be mostly rim.
    constexpr Coord least_rows = 128;
    constexpr Coord widest = Slab::sheets * Slab::pitch;
    constexpr Coord highest = Slab::bands * Slab::most_rows;
    SlabPlan plan;
    plan.columns = cut_axis(world.width, round_up(generations, 8),
                            {8 * vector_bytes(), widest, widest - 2 * Slab::sheets * Slab::margin}, 1);
    const Coord busy = std::clamp<Coord>(world.area() * generations / min_work_per_thread, 1, threads);
    const Coord rows = std::min(ceil_div(busy, std::ssize(plan.columns)), ceil_div(world.height, least_rows));
    plan.rows = cut_axis(world.height, generations, {Slab::bands * step_->rows_at_once(), highest, highest}, rows);
    return plan;
}

double SlabStepper::overhead(Size world, Coord generations, int threads) const {
    const auto padded = [](const std::vector<SlabPlan::Piece>& pieces) {
        double sum = 0;
        for (const SlabPlan::Piece& piece : pieces)
            sum += static_cast<double>(piece.padded.length);
        return sum;
    };
    const SlabPlan plan = plan_for(world, generations, threads);
    return padded(plan.columns) * padded(plan.rows) / static_cast<double>(world.area());
}

void SlabStepper::run_pass(const BitGrid& world, BitGrid& next, const Topology& grid, Coord generations,
                           ThreadPool& pool) {
    const SlabPlan plan = plan_for(world.size(), generations, pool.threads());
    const std::size_t count = plan.columns.size() * plan.rows.size();
    const std::size_t threads = std::min<std::size_t>(count, pool.threads());
    while (slabs_.size() < threads)
        slabs_.emplace_back(planes_);
    std::atomic<std::size_t> taken = 0;
    pool.run(static_cast<std::int64_t>(threads), [&](std::int64_t thread) {
        Slab& slab = slabs_[thread];
        for (std::size_t index = taken++; index < count; index = taken++) {
            const SlabPlan::Piece across = plan.columns[index % plan.columns.size()];
            const SlabPlan::Piece down = plan.rows[index / plan.columns.size()];
            slab.load(world, grid, rect_of(across.padded, down.padded));
            for (Coord generation = 0; generation < generations; ++generation) {
                slab.close_edges(grid);
                step_->step(slab);
            }
            slab.store(rect_of(across.inside, down.inside), next);
        }
    });
}

} // namespace betalife::life
