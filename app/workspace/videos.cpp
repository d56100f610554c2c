#include "app/workspace/videos.hpp"

#include "app/export/export.hpp"
#include "app/gpu/cells/gpu_simulation.hpp"
#include "engine/scene/framing.hpp"

namespace betalife {
namespace {

class TaskListener final : public ExportListener {
public:
    TaskListener(TaskControl& control, const std::atomic<bool>& closing) : control_(control), closing_(closing) {}

    [[nodiscard]] StopRequest stop_request() const override {
        return closing_ ? StopRequest::keep_part : (control_.cancelled() ? StopRequest::abandon : StopRequest::none);
    }
    void progress(double done, std::int64_t total) override { control_.report(done / static_cast<double>(total)); }
    void searching(double done) override { control_.report(done); }
    void remark(const std::string& text) override { remarks += "; " + text; }

    void flashing_reduced(Seconds duration) override {
        remark(fmt::format("Reduce flashing eased {:.3g} s of it", duration));
    }

    std::string remarks;

private:
    TaskControl& control_;
    const std::atomic<bool>& closing_;
};

} // namespace

void Videos::handle(const action::Export& start) {
    ExportRequest request{editor_.scene_to_save(), start.path, {}};
    request.scene.paused = false;
    if (editor_.film_mode() == nullptr &&
        !request.scene.film.scripted()) // the canvas may have another shape than the video
        request.scene = reframed(request.scene, editor_.picture(), request.scene.film.settings.encoding.format.size);
    check_request(request);
    provenance_of(request.scene).record_in(request.scene);
    // The export has a GL context of its own, so a slow frame never holds the window up.
    tasks_.start(TaskKind::exporting, [this, request, engine = engine_, memory = memory_, closing = closing_,
                                       make_context = desktop_.background_context()](TaskControl& control) {
        control.report(0);
        const std::shared_ptr<void> context = make_context();
        gl::Device device;
        TaskListener listener(control, *closing);
        const std::string made = export_film(request, device, world_factory(engine, &device, memory), listener);
        return [this, path = request.path, words = "The export " + made + listener.remarks] {
            note_written(path);
            events_.tell(words);
        };
    });
}

void Videos::handle(const action::StartRecording& start) {
    finish_recording();
    editor_.handle(action::ShowTimeline{false});
    recording_ = std::make_unique<Recording>(start.path, editor_.live(), provenance_of(editor_.live().scene()));
    for (const std::string& remark : recording_->remarks())
        events_.tell(remark);
}

void Videos::handle(action::StopRecording) {
    if (recording_)
        recording_->stop();
}

void Videos::handle(action::OpenTake) {
    if (!last_take_ || recording_)
        return;
    if (editor_.mode().scene().film.scripted())
        events_.tell("The take has replaced the film on the timeline. Undo brings that back.");
    Scene take = *last_take_;
    take.run.origin.id = Origin().id; // it is not the scene that was recorded, and so does not have that one's file
    editor_.open(take);
}

void Videos::finish_recording() {
    const std::unique_ptr<Recording> recording = std::move(recording_);
    Recording::Result result;
    if (!recording || !events_.report_errors([&] { result = recording->finish(); }))
        return;
    last_take_ = std::move(result.take);
    note_written(recording->path());
    events_.tell(fmt::format("Saved {:.1f} s of video as {}{}{}", recording->length(), last_path_,
                             result.note.empty() ? "" : "; ", result.note));
    if (!last_take_)
        events_.tell(fmt::format("The take's worlds passed {} MiB, so it cannot be rendered again.",
                                 TakeRecorder::most_bytes >> 20));
}

void Videos::poll(bool was_reported) {
    if (!recording_ || !recording_->done())
        return;
    if (was_reported)
        recording_.reset();
    finish_recording();
}

void Videos::finish() {
    finish_recording();
    *closing_ = true;
}

} // namespace betalife
