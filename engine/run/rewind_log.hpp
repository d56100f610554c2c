#pragma once

#include "engine/run/checkpoint_store.hpp"
#include "engine/run/clock.hpp"

namespace betalife {

/// Changes a run's rule from generation to generation, as a film's keyframes do.
class RuleSchedule {
public:
    virtual ~RuleSchedule() = default;

    /// Gives the run the rule that is due once `generation` generations have been played.
    virtual void apply(Run& run, Generation generation) const = 0;
    /// For how many generations from there the rule stays the same; at least 1.
    [[nodiscard]] virtual Generation steady_for(Generation generation) const = 0;
};

/// Lets a run go back and forth. It holds the commands that changed the run and some checkpoints; any point is reached
/// by restoring the checkpoint before it and replaying from there, which is exact because engines are deterministic.
///
/// The live mode adds commands as they are given. A film's log has its take's commands from the start. Either way, the
/// run must advance only through play(). A log is a value that is cheap to copy, so each undo step keeps one.
class RewindLog {
public:
    struct Limits {
        /// The bytes for checkpoints and commands. A run of more than a quarter of this gets no checkpoints.
        std::size_t budget = 0;
        /// The fewest generations between two checkpoints.
        Generation least_gap = 48;
    };
    using CommandListener = std::function<void(const Command&)>;

    /// A log that cannot go back.
    RewindLog() = default;
    RewindLog(Checkpoint first, Limits limits, CommandLog commands = {},
              std::shared_ptr<const RuleSchedule> schedule = {});

    [[nodiscard]] bool empty() const { return checkpoints_.all().empty(); }
    [[nodiscard]] const CommandLog& commands() const { return commands_; }
    [[nodiscard]] RunPosition position() const { return position_; }
    /// Where the run is at a generation, once all the commands given there have been carried out.
    [[nodiscard]] RunPosition position_at(Generation generation) const {
        return {generation, commands_.first_after(generation)};
    }
    [[nodiscard]] RunPosition checkpoint_before(RunPosition goal) const { return checkpoints_.before(goal).position; }
    /// The range that the run can be taken through.
    [[nodiscard]] Generation earliest() const {
        return (empty() ? position_ : checkpoints_.all().front().position).generation;
    }
    [[nodiscard]] Generation latest() const { return latest_; }
    /// True if commands lie ahead, which running on will replay.
    [[nodiscard]] bool replaying() const { return position_.commands < commands_.end(); }
    /// The generations between checkpoints for this run.
    [[nodiscard]] Generation checkpoint_gap(const Run& run) const;
    /// The memory of what is not in `counted`, to which that is then added. Copies of a log share most of theirs.
    [[nodiscard]] std::size_t bytes(std::set<const void*>& counted) const;

    /// Adds a command that the run has just carried out, and forgets whatever lay ahead.
    void record(const Command& command, Seconds time);
    /// Advances the run towards `goal` by at most `budget` generations, replaying the commands on the way, of which
    /// `listener` hears. True once it is there. See WorldSet::advance for `control`.
    bool play(Run& run, RunPosition goal, Generation budget = no_limit, const CommandListener& listener = {},
              const TaskControl* control = nullptr);
    /// Restores the last checkpoint before `goal`. play() does the rest of the way.
    void rewind(Run& run, RunPosition goal);

    /// How many generations back replay_copy() can begin: to the first checkpoint, or to the last world that was
    /// loaded.
    [[nodiscard]] Generation replayable() const;
    /// Whether replaying the last `count` generations would be quick. After a leap on the plane it may take any time.
    [[nodiscard]] bool replays_quickly(const Run& run, Generation count) const;
    /// Calls `visit` for each of the `count` generations before the present, oldest first. They are computed again in a
    /// scratch run, so `run` is not touched.
    void replay_copy(const Run& run, Generation count, const std::function<void(const Run&)>& visit) const;

private:
    /// False if it was cut short.
    bool advance(Run& run, Generation generations, const TaskControl* control);
    void arrive_at(Run& run, const Checkpoint& checkpoint);

    Limits limits_;
    CommandLog commands_;
    CheckpointStore checkpoints_;
    std::shared_ptr<const RuleSchedule> schedule_;
    RunPosition position_;
    Generation latest_ = 0;
};

} // namespace betalife
