#pragma once

#include "engine/run/world_set.hpp"
#include "engine/scene/commands.hpp"

namespace betalife {

class Run;

/// Hears about a run's generations as they are computed. It gets only const access, so it cannot change the run.
class RunObserver {
public:
    virtual ~RunObserver() = default;

    /// How many generations at the end of each batch observe() should see. The space-time view stacks them.
    [[nodiscard]] virtual Generation observed_depth() const { return 0; }
    /// Called just before the run leaves each of those generations.
    virtual void observe(const Run& /*run*/) {}
    /// Whether measured() should hear about the last generation of each batch. Measuring costs a pass over the cells.
    [[nodiscard]] virtual bool wants_stats() const { return false; }
    virtual void measured(const StepStats& /*stats*/) {}
};

/// Everything that is needed to go on from one point of a run.
struct RunSnapshot {
    RunSpec spec;
    /// Nothing stands for the start of `spec`, which takes no memory to keep.
    std::optional<WorldSet::State> worlds;
    bool start_edited = false;
    std::size_t bytes = 0;
};

/// Worlds that evolve from a RunSpec, and the commands that change them. A run knows nothing of time or of pictures: a
/// Clock says when to advance it, and a Presentation how to show it.
class Run {
public:
    Run(const RunSnapshot& start, WorldFactory make, RunObserver* observer = nullptr);

    /// The spec with the changes that commands have made.
    [[nodiscard]] const RunSpec& spec() const { return spec_; }
    [[nodiscard]] const WorldSet& worlds() const { return worlds_; }
    [[nodiscard]] const World& world() const { return worlds_.main(); }
    /// True if the world was drawn on and has not run yet. As in Golly, that drawing becomes the start once it runs.
    [[nodiscard]] bool start_edited() const { return start_edited_; }
    /// The state that a restart would give.
    [[nodiscard]] WorldState start() const {
        return start_edited_ ? world().state() : start_state(from_the_beginning(spec_));
    }
    /// A spec that starts from the present worlds, bit for bit, and that a restart still takes back to the beginning.
    [[nodiscard]] RunSpec spec_from_here() const;
    /// All the generations that have been computed, counting on across rewinds and restarts.
    [[nodiscard]] Generation generations_run() const { return generations_run_; }

    /// Ignores a command unless changes_run() is true for it. Throws InputError, with nothing changed, if it cannot be
    /// done.
    void apply(const Command& command);
    /// Returns the generations that were run; see WorldSet::advance.
    Generation advance(Generation generations, const TaskControl* control = nullptr);

    [[nodiscard]] RunSnapshot snapshot() const { return {spec_, worlds_.state(), start_edited_, worlds_.bytes()}; }
    void restore(const RunSnapshot& snapshot);

private:
    void execute(const command::Load& load) { restore({load.scene.run}); }
    void execute(command::Restart);
    void execute(const command::NewSoup& soup);
    void execute(const command::Reshape& reshape);
    void execute(const command::SetRule& set);
    void execute(const command::SetParameter& set);
    void execute(const command::SetComparison& set) { set_rule(spec_.rule, set.comparison); }
    void execute(const command::SetBetaMap& set) { set_rule(spec_.rule->with_beta_map(set.map), spec_.comparison); }
    void execute(const command::PaintBeta& stroke);
    void execute(const command::SetNotes& set);
    template <class Edit>
    void execute(const Edit& edit);
    void set_rule(const RulePtr& rule, const Comparison& comparison);

    RunSpec spec_;
    WorldSet worlds_;
    RunObserver* observer_;
    bool start_edited_;
    Generation generations_run_ = 0;
};

} // namespace betalife
