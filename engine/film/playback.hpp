#pragma once

#include "engine/film/generation_schedule.hpp"
#include "engine/run/frame.hpp"

namespace betalife {

/// Plays a scene's film: the same way for an export, for the window's timeline, and for `step`.
///
/// A film is a scene with keyframes (Track), captions, and perhaps a Take, which is the log of a live recording. Time
/// comes first: a GenerationSchedule says how many generations have been run by each moment, whatever the frame rate.
/// Each generation then runs under the rule that the keyframes give for its own moment, so every frame rate, and any
/// scrubbing, shows the same run. Keyframes of the presentation are applied for each frame.
class Playback {
public:
    /// Going back is quick within `memory` bytes of checkpoints; without any, it starts again from the beginning.
    /// Throws InputError if the scene has no finite speed.
    Playback(const Scene& scene, WorldFactory make, RunObserver* observer = nullptr, std::size_t memory = 0);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const Run& run() const { return run_; }
    /// The frame for the time that was last asked for. `clock` is its Frame::time.
    [[nodiscard]] Frame frame(Seconds clock, bool running = true) const;

    /// Runs at most `budget` generations on the way to a time, which may be an earlier one. True once it is there.
    bool advance_to(Seconds time, Generation budget = no_limit, const TaskControl* control = nullptr);
    [[nodiscard]] Generation generations_until(Seconds time) const {
        return position_at(time).generation - log_.position().generation;
    }
    /// How far the film has been played.
    [[nodiscard]] RunPosition position() const { return log_.position(); }
    /// Runs this many generations, whenever they would be due. For a run that is not drawn.
    void step(Generation generations, const TaskControl* control = nullptr) {
        log_.play(run_, log_.position_at(log_.position().generation + generations), no_limit, {}, control);
    }
    /// The same, but on any engine it stops within a moment once `control` is cancelled. False if it stopped early.
    bool step_interruptibly(Generation generations, const TaskControl& control);
    /// Changes the run as it stands, outside the film. Going back in time loses the change.
    void apply(const Command& command) { run_.apply(command); }
    /// Goes on from a run that was saved at this position of the film, and can then not go back before it.
    void resume(const RunSpec& saved, RunPosition position);

    /// Starts again with another scene. If it throws, nothing has changed.
    void load(const Scene& scene);
    /// Takes over a scene that has the same generations as the present one, and so needs no new start.
    void replace_keeping_run(Scene scene) { scene_ = std::move(scene); }
    /// See Mode::adjust.
    void adjust(const Presentation& presentation) { shown_.presentation = presentation; }

private:
    /// A take's move of the camera from one recorded frame to the next, which a higher frame rate fills in.
    struct Glide {
        Camera from;
        Camera to;
        Seconds start = 0;
    };
    /// The presentation after the take's first `commands` commands.
    struct Shown {
        Presentation presentation;
        std::size_t commands = 0;
        std::optional<Glide> glide;
    };

    void start_log(const RunSpec& start, RunPosition position = {});
    [[nodiscard]] RunPosition position_at(Seconds time) const;
    void show_take();
    void show_keyframes();

    Scene scene_;
    GenerationSchedule schedule_;
    std::size_t memory_;
    Run run_;
    RewindLog log_;
    Shown shown_;
    Seconds time_ = 0;
    /// The generations that step_interruptibly() runs at a time.
    Generation batch_ = 1;
};

} // namespace betalife
