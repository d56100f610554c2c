#pragma once

#include "app/video/video_file.hpp"

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>

namespace betalife {

/// Encodes frames on a worker thread. The queue is bounded and never drops a frame: a full one makes the caller wait.
class Recorder {
public:
    Recorder(const std::filesystem::path& path, VideoFormat format);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    /// Finishes the file with the frames so far.
    ~Recorder();

    /// push() would not wait.
    [[nodiscard]] bool has_room();
    /// Throws the worker's error, if it has failed.
    void push(Image frame);
    /// No more frames will come. The worker goes on to finish the file.
    void close();
    /// The file is finished, or the worker has failed.
    [[nodiscard]] bool done() const;
    /// Closes, waits for the file, and throws the worker's error if there was one.
    void finish();

private:
    void work();

    VideoFile file_;
    std::size_t capacity_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Image> queue_;
    bool closed_ = false;
    std::shared_future<void> worker_;
};

} // namespace betalife
