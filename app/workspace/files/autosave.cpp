#include "app/workspace/files/autosave.hpp"

#include "engine/os/files.hpp"
#include "engine/scene/file/scene_file.hpp"

namespace betalife {

void Autosave::tick(Seconds elapsed) {
    constexpr Seconds delay = 1;
    if (writing_ && writing_->done())
        std::exchange(writing_, nullptr)->take();
    if (writing_ || !pending())
        return;
    waited_ += elapsed;
    if (waited_ >= delay)
        start_writing();
}

void Autosave::save_now() {
    if (editor_.changes() == saved_changes_)
        return;
    writing_.reset();
    start_writing();
}

void Autosave::finish() {
    writing_.reset();
    if (editor_.film_mode() == nullptr)
        editor_.live().replay_all_changes();
    start_writing();
    wait();
}

void Autosave::flush() {
    // A rewound world lacks its later changes, which were saved before the rewind.
    const bool rewound = editor_.film_mode() == nullptr && editor_.live().log().replaying();
    // A new camera or look does not count as a change, and is not worth the time that a large world takes to write.
    const World& world = editor_.mode().run().world();
    const bool small = editor_.mode().run().worlds().bytes() < std::size_t{1} << 20;
    if (!rewound && (small || world.revision() != saved_revision_ || editor_.changes() != saved_changes_)) {
        writing_.reset();
        start_writing();
    }
    wait();
}

void Autosave::wait() {
    if (writing_)
        std::exchange(writing_, nullptr)->take();
}

void Autosave::start_writing() {
    saved_changes_ = editor_.changes();
    saved_revision_ = editor_.mode().run().world().revision();
    waited_ = 0;
    if (!covers_scene())
        return;
    Scene scene = editor_.mode().scene_to_save();
    scene.paused = !editor_.mode().status().running;
    SaveStatus& status = editor_.save_status();
    if (!status.file.empty() && !scene.run.origin.named)
        scene.run.name = status.file.stem().string();
    if (status.unsaved() && status.recovery_file.empty())
        status.recovery_file = recovery_.new_file(Recovery::Kind::unsaved, scene.run.name);
    if (std::error_code already_gone; !status.unsaved())
        std::filesystem::remove(std::exchange(status.recovery_file, {}), already_gone);
    writing_ = std::make_unique<Task<void>>(
        [path = path_, copy = status.recovery_file, scene = std::move(scene)](TaskControl&) {
            const std::string text = scene_text(scene);
            write_kept_file(copy, text);
            write_kept_file(path, text);
        });
}

} // namespace betalife
