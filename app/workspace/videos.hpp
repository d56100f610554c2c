#pragma once

#include "app/platform/desktop.hpp"
#include "app/workspace/background_tasks.hpp"
#include "app/workspace/editor.hpp"
#include "app/workspace/recording.hpp"
#include "engine/worlds/grid/simulation.hpp"

namespace betalife {

/// Makes videos from the window: a live recording, or an export of the film in the background.
class Videos {
public:
    Videos(Editor& editor, std::optional<Engine> engine, std::size_t memory, const gl::Device& device, Desktop& desktop,
           BackgroundTasks& tasks, EventQueue& events)
        : editor_(editor), engine_(engine), memory_(memory), device_(device), desktop_(desktop), tasks_(tasks),
          events_(events) {}

    /// The recording that is taking frames or finishing its file; or null.
    [[nodiscard]] const Recording* recording() const { return recording_.get(); }
    /// The recording only while it is taking frames; or null.
    [[nodiscard]] Recording* filming() const {
        return recording_ && !recording_->stopped() ? recording_.get() : nullptr;
    }
    /// Where the last recording or export went; or empty.
    [[nodiscard]] const std::string& last_path() const { return last_path_; }
    [[nodiscard]] bool has_take() const { return last_take_.has_value(); }

    /// What runs this scene in this window.
    [[nodiscard]] Provenance provenance_of(const Scene& scene) const {
        return Provenance::of(Provenance::engine_for(scene, engine_), &device_);
    }

    void handle(const action::Export& start);
    void handle(const action::StartRecording& start);
    void handle(action::StopRecording);
    void handle(action::OpenTake);

    /// Finishes a recording whose file is done. If its error `was_reported` already, it is only dropped.
    void poll(bool was_reported = false);
    /// For closing down: finishes the recording, and tells an export to leave its frames so far in its part file.
    void finish();

private:
    void finish_recording();
    void note_written(const std::filesystem::path& path) {
        last_path_ = std::filesystem::absolute(path).lexically_normal().string();
    }

    Editor& editor_;
    std::optional<Engine> engine_;
    std::size_t memory_;
    const gl::Device& device_;
    Desktop& desktop_;
    BackgroundTasks& tasks_;
    EventQueue& events_;
    std::unique_ptr<Recording> recording_;
    std::optional<Scene> last_take_;
    std::string last_path_;
    /// Shared with an export's thread, which may outlive this object.
    std::shared_ptr<std::atomic<bool>> closing_ = std::make_shared<std::atomic<bool>>(false);
};

} // namespace betalife
