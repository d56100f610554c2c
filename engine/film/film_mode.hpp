#pragma once

#include "engine/film/playback.hpp"
#include "engine/run/mode.hpp"

namespace betalife {

/// A film that is being edited on the timeline, and shown at the playhead. Commands change the film's scene, and not
/// just the run: setting a parameter that has keyframes gives it one at the playhead.
class FilmMode final : public Mode {
public:
    /// It starts paused, at scene time `now`. `earlier` is the history() of the last time that the timeline was open.
    /// If the scene was `reopened` from its file, the last of those may have edits that the file lacks.
    FilmMode(const Scene& scene, WorldFactory make, RunObserver* observer = nullptr, Seconds now = 0,
             std::deque<Scene> earlier = {}, bool reopened = false);

    [[nodiscard]] Status status() const override { return status_of(undo_, running_, !arrived_); }
    [[nodiscard]] Frame frame() const override { return playback_.frame(scene_time_, running_); }
    [[nodiscard]] Scene scene() const override { return {run().spec(), frame().presentation, film()}; }
    [[nodiscard]] Scene scene_to_save() const override { return playback_.scene(); }
    void apply(const Command& command) override;
    void adjust(const Presentation& presentation) override { playback_.adjust(presentation); }
    void end_undo_step() override { undo_.end_undo_step(); }
    void undo() override {
        undo_.undo([this](const Scene& scene) { return swap_with(scene); });
    }
    void redo() override {
        undo_.redo([this](const Scene& scene) { return swap_with(scene); });
    }
    /// While the film is running, this moves the playhead on, and back to the start at the end.
    void set_time(Seconds time) override;

    [[nodiscard]] Generation plain_backlog() const override { return 0; }

    /// The start of the film. Part of the way through a take, the run may have another.
    [[nodiscard]] const RunSpec& start() const { return playback_.scene().run; }
    /// Always on a frame of the film.
    [[nodiscard]] Seconds playhead() const;
    /// Pauses, and moves the playhead.
    void scrub(Seconds time);
    /// The scenes that Undo can go back through, oldest first, and then the present one.
    [[nodiscard]] std::deque<Scene> history() const;

private:
    [[nodiscard]] const Film& film() const { return playback_.scene().film; }
    [[nodiscard]] double fps() const { return film().settings.encoding.format.fps; }
    void run_due(Generation budget, const TaskControl* control) override {
        arrived_ = playback_.advance_to(playhead(), budget, control);
    }
    void set(const command::SetParameter& set);
    void move_camera(const Camera& camera);
    void change_start(const Command& command);
    /// Makes `scene` the film, as a change that can be undone. `same_start` says that its RunSpec is the present one.
    void change(Scene scene, bool same_start);
    void show_at_once(const Command& command);
    Scene swap_with(const Scene& scene);

    Playback playback_;
    UndoStack<Scene> undo_;
    bool running_ = false;
    /// Scene time, and the time within the film.
    Seconds scene_time_;
    Seconds film_time_ = 0;
    /// True once the playback has reached the playhead.
    bool arrived_ = false;
};

} // namespace betalife
