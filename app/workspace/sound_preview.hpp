#pragma once

#include "app/export/video/waveform.hpp"
#include "app/workspace/events.hpp"

namespace betalife {

/// The waveform of the film's sound track, for the timeline. It is read in the background whenever the file changes.
class SoundPreview {
public:
    /// Null until it has been read, and if the file cannot be.
    [[nodiscard]] const Waveform* waveform() const { return waveform_.peaks.empty() ? nullptr : &waveform_; }
    [[nodiscard]] bool reading() const { return task_ != nullptr; }

    /// Call it for each frame. An empty `file` means that there is no sound.
    void update(const std::string& file, EventQueue& events) {
        constexpr Seconds longest = 2 * 3600;
        if (std::exchange(file_, file) != file) {
            waveform_ = {};
            task_ = file.empty() ? nullptr : std::make_unique<Task<Waveform>>([file](TaskControl& control) {
                return read_waveform(file, longest, &control);
            });
        }
        if (task_ && task_->done())
            events.report_errors([&] { waveform_ = std::exchange(task_, nullptr)->take(); });
    }

private:
    std::string file_;
    std::unique_ptr<Task<Waveform>> task_;
    Waveform waveform_;
};

} // namespace betalife
