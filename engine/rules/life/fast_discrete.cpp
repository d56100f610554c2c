#include "engine/rules/life/fast_steps.hpp"
#include "engine/rules/life/slabs/slab_stepper.hpp"
#include "engine/rules/life/tiles/tile_stepper.hpp"

namespace betalife::life {
namespace {

TileRule tile_rule_for(const Transitions& rule) {
    if (rule == Transitions::conway())
        return Conway{};
    if (const auto counts = rule.counts(); counts && rule.states == 2 && rule.neighbourhood == Neighbourhood::moore)
        return CountPolynomial(*counts);
    return GateProgram(circuit_for(rule));
}

/// Estimates the share of tiles in which two grids differ, from patches of about a tile's size that are evenly spread.
double sampled_change(const BitGrid& before, const BitGrid& after) {
    constexpr Coord rows = TileGroup::inside.height;
    const Size samples{std::min<Coord>(12, ceil_div(before.words_per_row(), 4)),
                       std::min<Coord>(12, ceil_div(before.height(), 4 * rows))};
    const auto differs = [&](Coord word, Coord top) {
        for (Coord y = top; y < std::min(top + rows, before.height()); ++y) {
            if (before.row(y)[word] != after.row(y)[word])
                return true;
        }
        return false;
    };
    Coord changed = 0;
    for (Coord y = 0; y < samples.height; ++y) {
        for (Coord x = 0; x < samples.width; ++x)
            changed += differs((2 * x + 1) * before.words_per_row() / (2 * samples.width),
                               (2 * y + 1) * before.height() / (2 * samples.height))
                           ? 1
                           : 0;
    }
    return static_cast<double>(changed) / static_cast<double>(samples.area());
}

/// Takes each pass in tiles or in slabs, whichever should be quicker, going by how much the last pass changed. Tiles
/// skip what is still, and slabs are quicker for each cell. Both give the same cells.
class DiscreteStepper final : public CpuStepper {
public:
    /// `circuit` is called only when a world first turns out busy, since most never do.
    DiscreteStepper(TileRule rule, std::function<Circuit()> circuit)
        : tile_cost_(std::array{1.8, 3.0, 4.0}.at(rule.index())), tiles_(std::move(rule)),
          circuit_(std::move(circuit)) {}

    void advance(Field& cells, Field& spare, const Topology& grid, Generation generations, ThreadPool& pool) override {
        while (generations > 0) {
            Coord length = std::min(saturated(generations), SlabStepper::longest_pass);
            if (SlabStepper* slabs = slabs_if_quicker(cells.bits(), length, pool.threads())) {
                slabs->run_pass(cells.bits(), spare.bits(), grid, length, pool);
                tiles_.invalidate();
                changed_ = sampled_change(cells.bits(), spare.bits());
            } else {
                length = std::min(length, TileStepper::longest_pass);
                tiles_.run_pass(cells.bits(), spare.bits(), grid, length, pool);
                changed_ = tiles_.changed_share();
            }
            swap(cells, spare);
            generations -= length;
        }
    }

    void invalidate() override { tiles_.invalidate(); }

private:
    SlabStepper* slabs_if_quicker(const BitGrid& world, Coord generations, int threads) {
        // A slab's rows are whole vectors, so a smaller world would be mostly padding.
        constexpr Size least_world{192, 64};
        // Tiles that can see a change are stepped too, which in a settling soup is half as many again.
        const double in_tiles = std::min(1.0, 1.5 * changed_) * tile_cost_;
        if (in_tiles < 1 || !world.size().holds(least_world))
            return nullptr;
        if (circuit_) {
            if (auto step = compile_step(std::exchange(circuit_, nullptr)()))
                slabs_.emplace(std::move(step), world.planes());
        }
        return slabs_ && slabs_->overhead(world.size(), generations, threads) < in_tiles ? &*slabs_ : nullptr;
    }

    /// About how many times as long a cell takes in a tile as in a slab.
    double tile_cost_;
    TileStepper tiles_;
    /// Empty once it has been compiled.
    std::function<Circuit()> circuit_;
    std::optional<SlabStepper> slabs_;
    /// The share of the world that the last pass changed.
    double changed_ = 0;
};

} // namespace

std::unique_ptr<CpuStepper> make_discrete_stepper(const Transitions& rule) {
    return std::make_unique<DiscreteStepper>(tile_rule_for(rule), [rule] { return circuit_for(rule); });
}

std::unique_ptr<CpuStepper> make_discrete_stepper(const Circuit& circuit) {
    return std::make_unique<DiscreteStepper>(GateProgram(circuit), [circuit] { return circuit; });
}

} // namespace betalife::life
