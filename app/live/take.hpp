#pragma once

#include "app/video/recorder.hpp"

namespace betalife::live {

/// A recording in the window. Each frame moves scene time on by 1/fps, so a slow machine slows the window, not the
/// film.
class Take {
public:
    Take(const std::filesystem::path& path, VideoFormat format, Seconds start)
        : path_(path), format_(format), start_(start), recorder_(path, format) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] VideoFormat format() const { return format_; }
    [[nodiscard]] Seconds length() const { return static_cast<Seconds>(frames_) / format_.fps; }
    /// The scene time that the next frame shows.
    [[nodiscard]] Seconds next_time() const { return start_ + length(); }
    /// It takes no more frames, and is finishing its file.
    [[nodiscard]] bool stopped() const { return stopped_; }
    [[nodiscard]] bool done() const { return recorder_.done(); }

    /// Wall time lets frames fall due, so that a fast machine does not run ahead of the user.
    void wait(Seconds elapsed) { frames_due_ = std::min(frames_due_ + elapsed * format_.fps, 2 + format_.fps / 30.0); }
    [[nodiscard]] bool wants_frame() { return !stopped_ && frames_due_ >= 1 && recorder_.has_room(); }

    void add(Image frame) {
        recorder_.push(std::move(frame));
        ++frames_;
        --frames_due_;
    }

    void stop() {
        stopped_ = true;
        recorder_.close();
    }

    /// Waits for the file; throws if it failed.
    void finish() { recorder_.finish(); }

private:
    std::filesystem::path path_;
    VideoFormat format_;
    Seconds start_;
    Recorder recorder_;
    std::int64_t frames_ = 0;
    double frames_due_ = 1;
    bool stopped_ = false;
};

} // namespace betalife::live
