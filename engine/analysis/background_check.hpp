#pragma once

#include "engine/analysis/compare.hpp"
#include "engine/worlds/cpu_worlds.hpp"

namespace betalife {

/// Spot-checks a live run against the reference engine on another thread, one batch of generations at a time. The run
/// never waits for it.
class BackgroundCheck {
public:
    /// The reference engine's work for one generation of this world, measured in cells of a 3×3 rule.
    static Coord cost_of(const World& world) {
        // The reference engine's wide sums vectorise, so about forty neighbours cost as much as one cell of a 3×3 rule.
        const Coord side = 2 * world.rule()->reach() + 1;
        return world.cell_count() * (world.depth() > 0 ? 4 : ceil_div(side * side, 40));
    }

    /// Worlds that cost more than this are not checked: the reference would take seconds for each generation.
    static constexpr Coord max_cells = Coord{1} << 26;

    /// The outcome of all the checks that have finished.
    struct Tally {
        Generation generations = 0;
        CheckResult result;
    };

    /// The most generations that the next submitted batch should span. It is 0 while a check is running, after a
    /// mismatch, and for a world that is too large.
    [[nodiscard]] Generation wanted(const World& world) {
        const Coord cells = cost_of(world);
        if (tally().result.mismatch || busy() || cells > max_cells)
            return 0;
        constexpr Coord cell_updates = 1 << 24;
        return world.rule()->traits().tolerance > 0 ? 1 : std::clamp<Generation>(cell_updates / cells, 4, 64);
    }

    /// Starts checking that `after` follows from `before`. The same batch is also checked on the fast CPU engine.
    void submit(WorldState before, WorldState after) {
        pending_.emplace([before = std::move(before), after = std::move(after)](const TaskControl& control) {
            const Generation generations = after.generation - before.generation;
            const WorldState expected = reference_future(before, generations, &control);
            const std::unique_ptr<World> fast = make_single_thread_world(before);
            fast->advance(generations, &control);
            CheckResult result = compare(after, expected, before.rule->traits().tolerance);
            result.include(compare(fast->state(), expected, before.rule->traits().tolerance));
            return Tally{generations, result};
        });
    }

    [[nodiscard]] const Tally& tally() {
        if (pending_ && pending_->done()) {
            const Tally latest = pending_->take();
            pending_.reset();
            tally_.generations += latest.generations;
            tally_.result.include(latest.result);
        }
        return tally_;
    }

    [[nodiscard]] bool busy() const { return pending_.has_value(); }

private:
    std::optional<Task<Tally>> pending_;
    Tally tally_;
};

} // namespace betalife
