#pragma once

#include "engine/run/mode.hpp"
#include "engine/run/take_recorder.hpp"

namespace betalife {

/// A run that goes on without end, with undo and rewind. Running on from a rewound point replays the changes that were
/// made the first time, until a new one is made.
///
/// All the running that is started by hand after a change is one more step to undo, so that an experiment can be taken
/// back without the drawing that it was made on.
class LiveMode final : public Mode {
public:
    /// The bytes for rewinding, with as much again for undoing. A run of more than a quarter of this has neither.
    static constexpr std::size_t usual_budget = std::size_t{256} << 20;

    LiveMode(const Scene& scene, WorldFactory make, RunObserver* observer = nullptr, std::size_t budget = usual_budget);

    [[nodiscard]] Status status() const override;
    [[nodiscard]] Frame frame() const override { return {run_, log_, presentation_, clock_.time(), clock_.phase()}; }
    [[nodiscard]] Scene scene() const override { return {run_.spec(), presentation_, film_}; }
    [[nodiscard]] Scene scene_to_save() const override;
    void apply(const Command& command) override;
    void adjust(const Presentation& presentation) override { presentation_ = presentation; }
    void end_undo_step() override;
    void undo() override;
    void redo() override;
    void set_time(Seconds time) override { clock_.set_time(time); }

    [[nodiscard]] Generation plain_backlog() const override {
        return log_.replaying() || takes_long_steps() ? 0 : clock_.backlog();
    }

    [[nodiscard]] const Clock& clock() const { return clock_; }
    /// Gives up the generations that are due, so that a slow machine does not fall ever further behind.
    void drop_backlog();

    [[nodiscard]] const RewindLog& log() const { return log_; }
    /// Goes to a generation of the run so far. If that is far from a checkpoint, catch_up() does the rest of the way.
    void seek(Generation generation);
    /// Like seek(), but also to a generation that the run has yet to reach. Throws InputError if it cannot go back so
    /// far.
    void go_to(Generation generation);
    /// The undo depth without the running since the last change.
    [[nodiscard]] std::size_t depth_of_changes() const { return undo_.depth(); }
    [[nodiscard]] bool doubling() const { return doubling_; }
    /// The generations that are left of the steps that have begun.
    [[nodiscard]] Generation step_left() const { return step_left_; }
    /// The generation that seek() is on its way to, or else the present one.
    [[nodiscard]] Generation heading_for() const { return target_.value_or(run_.world().generation()); }
    /// If the run has been rewound to before some changes, goes on to the last of them.
    void replay_all_changes();
    /// Runs or pauses as a scene asks when it is opened, which is no step to undo.
    void start(bool running) { clock_.set_running(running); }
    /// The memory that rewind and undo take.
    [[nodiscard]] std::size_t bytes() const;

    /// From start_take() to end_take(), everything that happens is written down. Null outside that time.
    [[nodiscard]] TakeRecorder* take_recorder() { return take_.get(); }
    void start_take() { take_ = std::make_unique<TakeRecorder>(run_, scene()); }
    void end_take() {
        presentation_.pointer = {};
        take_.reset();
    }

private:
    /// What Undo brings back beside the run. A new world has its own framing, and an opened scene its own look and
    /// film.
    enum class Restores : std::uint8_t { only_run, paused_run, camera, whole_scene };
    struct UndoStep {
        Checkpoint checkpoint;
        RewindLog log;
        Presentation presentation;
        Film film;
        Restores restores = Restores::only_run;
        bool running = false;
    };

    [[nodiscard]] bool too_large() const { return run_.worlds().bytes() > budget_ / 4; }
    [[nodiscard]] Checkpoint checkpoint() const;
    [[nodiscard]] std::optional<UndoStep> undo_step(Restores restores) const;
    std::optional<UndoStep> swap_with(const UndoStep& step);
    /// Called before the run is started or stepped by hand.
    void note_start_of_run();
    [[nodiscard]] bool has_run() const;
    /// Makes that running a step of undo_, if it `ran` at all.
    void close_run(bool ran);
    void change_run(const Command& command);
    void restart_log();
    void run_due(Generation budget, const TaskControl* control) override;
    [[nodiscard]] bool takes_long_steps() const { return presentation_.step_power > 0 || doubling_ || step_left_ > 0; }
    /// Begins the steps that are due.
    void begin_steps();
    void step(Generation steps);
    void stop_seeking() {
        target_.reset();
        step_left_ = 0;
    }
    /// Returns how many were run.
    Generation run_for(Generation generations, const TaskControl* control = nullptr);
    void after_jump();
    void add_to_take(const Command& command);
    void trim_undo();

    Run run_;
    Presentation presentation_;
    Film film_;
    Clock clock_;
    std::size_t budget_;
    RewindLog log_;
    /// The last RunSpec::plane that was set aside, with the log that it gets back.
    std::pair<std::shared_ptr<const RunSpec>, RewindLog> plane_log_;
    UndoStack<UndoStep> undo_;
    /// Where the run was when it was first started by hand since the last change.
    std::optional<UndoStep> before_run_;
    /// True if the world was changed while it was too large for an undo step. Undo would then go back too far, and lose
    /// that
    /// world. The earlier steps wait until it is replaced.
    bool unrecorded_change_ = false;
    std::optional<Generation> target_;
    Generation step_left_ = 0;
    bool doubling_ = false;
    Generation steps_at_this_size_ = 0;
    std::unique_ptr<TakeRecorder> take_;
};

} // namespace betalife
