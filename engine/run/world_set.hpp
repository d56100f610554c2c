#pragma once

#include "engine/scene/scene.hpp"

namespace betalife {

/// A run's main world, and the worlds of its Comparison, all kept at the same generation.
class WorldSet {
public:
    struct State {
        WorldState main;
        std::vector<WorldState> compared;
        std::optional<WorldState> discrete_twin;
        std::optional<Generation> diverged_at;
    };

    /// All worlds start from the same cells, unless a resumed run has kept their own.
    static State start_of(const RunSpec& run);

    WorldSet(WorldFactory make, const State& state) : make_(std::move(make)) { restore(state); }

    [[nodiscard]] const WorldFactory& factory() const { return make_; }
    [[nodiscard]] const World& main() const { return *main_; }
    /// Pane 0 shows the main world, and the others show the compared ones.
    [[nodiscard]] std::size_t panes() const { return 1 + compared_.size(); }
    [[nodiscard]] const World& in_pane(std::size_t pane) const { return pane == 0 ? *main_ : *compared_.at(pane - 1); }
    /// The main world under the discrete rule, while their divergence is shown; else null.
    [[nodiscard]] const World* discrete_twin() const { return discrete_twin_.get(); }
    /// The first generation at which the main world differed from its discrete twin.
    [[nodiscard]] std::optional<Generation> diverged_at() const { return diverged_at_; }

    /// A world that the comparison did not have yet starts as a copy of the main one.
    void set_rule(const RulePtr& rule, const Comparison& comparison);
    /// Only volumes use `depth`.
    void reshape(Topology topology, Coord depth);
    /// Calls `change` for every world.
    void edit(const std::function<void(World&)>& change);
    /// With `stats`, the main world's last generation is measured too. Returns the generations that were run, which are
    /// fewer only if the set is interruptible and `control` was cancelled.
    Generation advance(Generation generations, StepStats* stats = nullptr, const TaskControl* control = nullptr);
    /// True for a lone world that scales. Several would have to stop at the same generation.
    [[nodiscard]] bool interruptible() const { return main_->scales() && compared_.empty() && !discrete_twin_; }
    /// See World::finish.
    void finish() const { main_->finish(); }

    [[nodiscard]] State state() const;
    /// About the memory that state() would take.
    [[nodiscard]] std::size_t bytes() const;
    /// If it throws, the worlds are left as they were.
    void restore(const State& state);

private:
    /// The main world's cells under another rule, on the same engine.
    [[nodiscard]] std::unique_ptr<World> copy_under(RulePtr rule) const;

    WorldFactory make_;
    std::optional<Engine> engine_;
    std::unique_ptr<World> main_;
    std::vector<std::unique_ptr<World>> compared_;
    std::unique_ptr<World> discrete_twin_;
    std::optional<Generation> diverged_at_;
};

} // namespace betalife
