#pragma once

#include "app/export/frame_sink.hpp"
#include "engine/base/non_copyable.hpp"

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>

// Saving rendered frames, for both Export and Record:
//
//     Image → VideoWriter (queue and worker thread) → FrameSink → file
//
// The file's extension gives the VideoKind, and open_sink() (frame_sink.hpp) picks the sink:
// - PNG stills and sequences are written by the engine's PNG encoder.
// - Videos are written by video/, the only code that uses FFmpeg. A video grows as NAME.part.EXT, in a fragmented form
//   that still plays after a crash. At the end the part is remuxed, or converted to a GIF, under the final name.
//   With BETALIFE_VIDEO=OFF, video/no_video.cpp replaces that folder's other sources and refuses every video.
//
// To use a VideoWriter, construct it, show its remarks(), push() each frame, and call finish(). A caller that must not
// block checks has_room() before push(), and calls close() and polls done() before finish(). An error on the worker
// thread is rethrown by the next push() or by finish().
namespace betalife {

/// Encodes frames on a worker thread. The queue is bounded and never drops a frame: a full one makes the caller wait.
class VideoWriter : NonCopyable {
public:
    explicit VideoWriter(const Destination& destination);
    /// Unless it was closed, leaves the frames so far in the part file.
    ~VideoWriter();

    /// Notes and warnings to show the user before the first frame.
    [[nodiscard]] const std::vector<std::string>& remarks() const { return remarks_; }
    /// True if push() would not block.
    [[nodiscard]] bool has_room();
    /// Queues a frame. Rethrows the worker's error if the worker has failed.
    void push(Image frame);
    /// Ends the input without waiting. The worker encodes the queued frames and finishes the file. If `scene` is given,
    /// the worker calls it for the text to embed, in place of Destination::scene.
    void close(std::function<std::string()> scene = {});
    /// Has the worker save a take beside the part file, when it has time. A later call replaces one that is still
    /// waiting.
    void save_take(std::function<std::string()> scene);
    /// Stops, and leaves the frames so far in the part file. Returns a note on where they are.
    std::string keep_part();
    /// Stops, and leaves no video.
    void abandon();
    /// True once the file is finished, or the worker has failed.
    [[nodiscard]] bool done() const;
    /// Closes, waits for the file, and throws the worker's error if there was one. Returns any note for the user.
    std::string finish();

private:
    enum class Ending : std::uint8_t { finish, keep_part, abandon };

    void end(Ending ending);
    std::string work();

    std::unique_ptr<FrameSink> sink_;
    std::vector<std::string> remarks_;
    std::function<std::string()> scene_;
    std::size_t capacity_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Image> queue_;
    bool closed_ = false;
    Ending ending_ = Ending::finish;
    std::function<std::string()> take_;
    std::shared_future<std::string> worker_;
};

} // namespace betalife
