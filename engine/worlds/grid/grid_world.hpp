#pragma once

#include "engine/worlds/grid/simulation.hpp"
#include "engine/worlds/world.hpp"
#include "engine/worlds/write_log.hpp"

namespace betalife {

/// A world that is stored as one dense grid, which a Simulation steps. Along an infinite axis it moves and resizes the
/// grid before any cell can reach its side, so the result is exactly that of an endless plane.
class GridWorld final : public World {
public:
    GridWorld(std::unique_ptr<Simulation> simulation, const WorldState& state);

    [[nodiscard]] Engine engine() const override { return simulation_->engine(); }
    [[nodiscard]] WorldState state() const override;
    [[nodiscard]] std::size_t bytes() const override { return rule_->cells().bytes_for(topology_.bounds.size()); }
    void load(const WorldState& state) override;
    void set_rule(const RulePtr& rule) override;
    void advance(Generation generations, const TaskControl* control = nullptr) override;
    StepStats advance_measured() override;
    void finish() override { simulation_->finish(); }
    [[nodiscard]] Field read(Rect area) const override;
    void write(const Patch& patch) override;
    [[nodiscard]] CellSummary summary() const override {
        return simulation_->summary().moved(topology_.bounds.corner());
    }
    [[nodiscard]] CellSummary recent_summary() const override {
        return simulation_->recent_summary().moved(topology_.bounds.corner());
    }
    [[nodiscard]] Rect written_since(std::uint64_t revision) const override { return writes_.since(revision); }
    [[nodiscard]] Coverage coverage(BlockArea blocks) const override;

private:
    /// Bounds for a grid that holds `box`, with a margin along each infinite axis.
    [[nodiscard]] Rect bounds_around(Rect box, Topology topology, const Rule& rule) const;
    /// Replaces the grid with one that has the state's own bounds.
    void place(const WorldState& state);
    /// Replaces the grid with one of these bounds, keeping the live cells, which lie in `box`.
    void move_grid(Rect bounds, Rect box);
    /// Resizes the grid if its margin is too thin or too wasteful, and updates safe_generations_. Throws WorldFull.
    void make_room();
    /// Returns how many of `generations` can run before the margin must be checked again, and counts those as run.
    Generation take_batch(Generation generations);

    std::unique_ptr<Simulation> simulation_;
    /// How many generations can run before a cell could reach a side of the grid.
    Generation safe_generations_ = 0;
    WriteLog writes_;
};

} // namespace betalife
