#pragma once

#include "app/workspace/files/autosave.hpp"
#include "app/workspace/files/files.hpp"
#include "app/workspace/frame_stepper.hpp"
#include "app/workspace/run_status.hpp"
#include "app/workspace/selection_editor.hpp"
#include "app/workspace/sound_preview.hpp"
#include "app/workspace/studies/grower.hpp"
#include "app/workspace/videos.hpp"
#include "app/workspace/viewport.hpp"

namespace betalife {

/// Everything behind the panels of one tab: the open scene, played in step with the wall clock, and its picture. It
/// uses no ImGui.
///
///     panels ── Action ──► perform() ──► the owner whose handle() takes that action
///        ▲                                 Editor           commands, undo, rewind, the timeline
///        ├── const getters, each frame     SelectionEditor  moving and advancing some of the cells
///        └── take_events(), once each      Files            opening, saving, copying
///                                          Studies          probe, measurements, Identify, Sweep
///                                          CensusTaker      the counts of the Census panel
///                                          Explorer         the β lab's maps and surprises
///                                          Grower           the search of the Grow panel
///                                          Videos           recording and export
///
/// tick() moves time on: FrameStepper runs the due generations, Viewport draws, and Autosave writes. Slow work goes to
/// BackgroundTasks. Whatever fails becomes a Notice among the events, so no call here throws for bad input.
class Workspace final : private RunObserver {
public:
    struct Setup {
        /// Without one, each scene runs on the engine that it was made with, or else on the GPU.
        std::optional<Engine> engine;
        /// Where the scene is saved as it changes; empty for nowhere.
        std::filesystem::path state_folder;
        /// What the scene was opened from, and the collection that it was an entry of, if any.
        std::string source;
        std::shared_ptr<const Document> collection;
        /// The parameters that flags have set, which count as the user's own choice.
        std::vector<SceneSpec::Setting> settings;
        /// If the scene is unsaved work from an earlier window, its file among Recovery's.
        std::filesystem::path recovery_file;
        /// See HashLifeLimits::memory.
        std::size_t memory = 0;
        /// True if the scene is a copy of unsaved work.
        bool unsaved = false;
    };

    Workspace(gl::Device& device, Desktop& desktop, const Scene& scene, const Setup& setup);

    /// A copy of Mode::scene(), made after the last action or tick.
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const RunStatus& status() const { return status_; }
    [[nodiscard]] const Meters& meters() const { return meters_; }
    [[nodiscard]] const Mode& mode() const { return editor_.mode(); }
    [[nodiscard]] const Files& files() const { return files_; }
    [[nodiscard]] const Studies& studies() const { return studies_; }
    [[nodiscard]] const Grower& grower() const { return grower_; }
    [[nodiscard]] const CensusTaker& census() const { return census_; }
    [[nodiscard]] const Explorer& explorer() const { return explorer_; }
    [[nodiscard]] const Videos& videos() const { return videos_; }
    [[nodiscard]] const SoundPreview& sound() const { return sound_; }
    [[nodiscard]] const Recovery& recovery() const { return autosave_.recovery(); }
    [[nodiscard]] const BackgroundTasks& tasks() const { return tasks_; }
    [[nodiscard]] const gl::Texture& picture() const { return viewport_.renderer().picture(); }
    /// The size at which the picture is drawn: that of the canvas, or the shape of the video's frame.
    [[nodiscard]] Size picture_size(Size canvas) const;
    /// True if something will change without any further action.
    [[nodiscard]] bool busy() const;
    /// Likewise, while its tab is hidden.
    [[nodiscard]] bool busy_hidden() const { return !tasks_.empty() || autosave_.pending(); }
    [[nodiscard]] Scene scratch_scene() const { return editor_.scratch_scene(); }

    void perform(const Action& action);
    /// Moves on by `elapsed` of wall time, and brings the picture up to date.
    void tick(Seconds elapsed, Size canvas);
    /// In place of tick() while its tab is hidden: the run waits, but work in the background goes on.
    void tick_hidden(Seconds elapsed);
    void bring_to_front();
    std::vector<Event> take_events() { return events_.take(); }
    /// Autosaves the world as it is now, and waits for the file.
    void keep_world() {
        events_.report_errors([&] { autosave_.flush(); });
    }
    /// For closing down: waits for a recording and for saves, and autosaves.
    void finish();

private:
    [[nodiscard]] Generation observed_depth() const override { return viewport_.renderer().observed_depth(); }
    void observe(const Run& run) override { viewport_.renderer().observe(run); }
    [[nodiscard]] bool wants_stats() const override { return studies_.wants_samples(); }
    void measured(const StepStats& stats) override { studies_.add_sample(stats); }

    template <class OneAction>
    void dispatch(const OneAction& action);
    void finish_tasks();
    void play(Seconds elapsed);
    void record_frames(Recording& recording, Seconds elapsed);
    void refresh_status();
    void warn_of_other_renderer();

    EventQueue events_;
    BackgroundTasks tasks_;
    Viewport viewport_;
    Editor editor_;
    Studies studies_{editor_, tasks_, events_};
    Grower grower_{editor_, tasks_, events_};
    SelectionEditor selection_editor_{editor_, events_};
    CensusTaker census_{editor_, tasks_, events_};
    Explorer explorer_{editor_, tasks_};
    Files files_{editor_, studies_, explorer_, grower_, census_, tasks_, events_};
    Videos videos_;
    SoundPreview sound_;
    Autosave autosave_;
    FrameStepper stepper_;
    Meters meters_;
    Scene scene_;
    RunStatus status_;
};

} // namespace betalife
