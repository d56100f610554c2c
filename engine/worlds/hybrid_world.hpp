#pragma once

#include "engine/worlds/grid/grid_world.hpp"
#include "engine/worlds/hashlife/hash_world.hpp"

namespace betalife {

/// A world that hands its cells between a grid and HashLife, which give the same results.
///
/// - What HashLife cannot run stays on the grid, and a wide, sparse pattern stays on HashLife.
/// - Ordinary play, a few generations at a time in a small grid, goes to the grid.
/// - Anything else is tried on HashLife. If the grid would have been much quicker, as for a large soup, the grid runs
/// for
///   eight times as long as that trial took, and then there is a longer trial.
class HybridWorld final : public World {
public:
    using SimulationFactory = std::function<std::unique_ptr<Simulation>()>;
    enum class Choice : std::uint8_t { automatic, hashlife_if_possible };

    HybridWorld(SimulationFactory make, const WorldState& state, HashLifeLimits limits = {},
                Choice choice = Choice::automatic);

    [[nodiscard]] Engine engine() const override { return active().engine(); }
    [[nodiscard]] bool scales() const override { return hashlife_refusal(*rule_, topology_.edges).empty(); }
    [[nodiscard]] WorldState state() const override { return active().state(); }
    [[nodiscard]] std::size_t bytes() const override { return active().bytes(); }
    void load(const WorldState& state) override;
    void set_rule(const RulePtr& rule) override;
    void advance(Generation generations, const TaskControl* control = nullptr) override;
    StepStats advance_measured() override;
    void finish() override { active().finish(); }
    [[nodiscard]] Field read(Rect area) const override { return active().read(area); }
    void write(const Patch& patch) override;
    [[nodiscard]] Rect written_since(std::uint64_t revision) const override { return active().written_since(revision); }
    [[nodiscard]] CellSummary summary() const override { return active().summary(); }
    [[nodiscard]] CellSummary recent_summary() const override { return active().recent_summary(); }
    [[nodiscard]] Coverage coverage(BlockArea blocks) const override { return active().coverage(blocks); }
    [[nodiscard]] Quadtree tree() const override { return active().tree(); }

private:
    /// A stretch of a long run on HashLife, after which its speed is judged.
    struct Trial {
        Seconds length = 0.05;
        Seconds spent = 0;
        Generation generations = 0;
    };

    [[nodiscard]] World& active() const { return grid_ ? static_cast<World&>(*grid_) : *hash_; }
    /// Whether a grid for these cells would be allowed, and not mostly waste.
    [[nodiscard]] bool suits_grid(const CellSummary& cells, const Rule& rule) const;
    void load_grid(const WorldState& state);
    void load_hashlife(const WorldState& state);
    /// Hands the cells to HashLife if they have spread too far for the grid.
    void leave_wasteful_grid();
    void run_grid_batch(Generation generations);
    void run_trial(Generation generations, const TaskControl* control);
    /// Runs `change` on the active world, and then takes over its rule, generation and so on, even if it throws.
    template <class Change>
    void forward(Change change);

    SimulationFactory make_;
    HashLifeLimits limits_;
    Choice choice_;
    /// Null while HashLife has the cells. That may be kept meanwhile, for the sake of what it has learnt.
    std::unique_ptr<GridWorld> grid_;
    std::unique_ptr<HashWorld> hash_;
    /// The grid's bounds when they were last found to be worth it.
    Rect approved_bounds_;
    int short_calls_ = 0;
    Trial trial_;
    /// How long the grid may go on with a long run before the next trial, and its cell updates a second.
    Seconds grid_time_left_ = 0;
    double grid_rate_ = 2e10;
};

} // namespace betalife
