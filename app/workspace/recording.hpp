#pragma once

#include "app/export/provenance.hpp"
#include "app/export/video_writer.hpp"
#include "app/gpu/gl/readback.hpp"
#include "engine/run/live_mode.hpp"

namespace betalife {

/// A recording of the live mode. Each frame moves scene time on by 1/fps, so a slow machine slows the window and not
/// the video. The recording also keeps a take, so that it can be rendered again at another size.
class Recording {
public:
    /// Uses the export settings of the mode's scene.
    Recording(const std::filesystem::path& path, LiveMode& mode, Provenance provenance);
    ~Recording() { mode_.end_take(); }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] VideoFormat format() const { return settings_.encoding.format; }
    [[nodiscard]] bool transparent() const { return settings_.encoding.transparent; }
    [[nodiscard]] const std::vector<std::string>& remarks() const { return writer_.remarks(); }
    [[nodiscard]] Seconds length() const { return static_cast<Seconds>(frames_) / format().fps; }
    /// The scene time that the next frame shows.
    [[nodiscard]] Seconds next_time() const { return start_ + length(); }
    /// True once it takes no more frames. Its file may not be done() yet.
    [[nodiscard]] bool stopped() const { return mode_.take_recorder() == nullptr; }
    [[nodiscard]] bool done() const { return writer_.done(); }

    /// Frames fall due with wall time, so that a fast machine does not run ahead of the user.
    void wait(Seconds elapsed) {
        frames_due_ = std::min(frames_due_ + elapsed * format().fps, 2 + format().fps / 30.0);
    }
    [[nodiscard]] bool wants_frame() { return !stopped() && frames_due_ >= 1 && writer_.has_room(); }
    /// Starts to download the frame, and hands the one before it to the encoder.
    void add(const gl::Texture& picture);
    void stop();

    struct Result {
        /// Nothing if it grew too large to keep.
        std::optional<Scene> take;
        /// See FrameSink::finish.
        std::string note;
    };

    /// Stops, waits for the file, and throws if writing failed.
    Result finish();

private:
    [[nodiscard]] std::optional<Scene> take() const;
    [[nodiscard]] std::string start_text() const;

    std::filesystem::path path_;
    Provenance provenance_;
    LiveMode& mode_;
    ExportSettings settings_;
    Seconds start_;
    VideoWriter writer_;
    gl::Readback readback_;
    std::optional<Scene> take_;
    std::int64_t frames_ = 0;
    double frames_due_ = 1;
};

} // namespace betalife
