#include "app/export/video_writer.hpp"

#include "engine/base/time.hpp"

#include <utility>

namespace betalife {
namespace {

std::size_t queue_capacity(Size frame) {
    constexpr std::size_t memory = std::size_t{64} << 20;
    return std::clamp<std::size_t>(memory / (frame.area() * sizeof(Pixel)), 2, 8);
}

std::vector<std::string> remarks_on(const Destination& destination, const FrameSink& sink) {
    std::vector<std::string> remarks = {sink.remark(),
                                        playback_warning(video_kind(destination.path), destination.encoding.format)};
    std::erase(remarks, "");
    return remarks;
}

} // namespace

VideoWriter::VideoWriter(const Destination& destination)
    : sink_(open_sink(destination)), remarks_(remarks_on(destination, *sink_)),
      scene_([text = destination.scene] { return text; }), capacity_(queue_capacity(destination.encoding.format.size)),
      worker_(std::async(std::launch::async, [this] { return work(); })) {}

VideoWriter::~VideoWriter() {
    end(Ending::keep_part);
    worker_.wait();
}

bool VideoWriter::has_room() {
    const std::scoped_lock lock(mutex_);
    return queue_.size() < capacity_;
}

void VideoWriter::push(Image frame) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return queue_.size() < capacity_ || closed_; });
    if (closed_) {
        lock.unlock();
        worker_.get();
        return;
    }
    queue_.push_back(std::move(frame));
    changed_.notify_all();
}

void VideoWriter::save_take(std::function<std::string()> scene) {
    const std::scoped_lock lock(mutex_);
    take_ = std::move(scene);
}

void VideoWriter::end(Ending ending) {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(closed_, true))
        return;
    ending_ = ending;
    if (ending == Ending::abandon)
        queue_.clear();
    changed_.notify_all();
}

std::string VideoWriter::keep_part() {
    end(Ending::keep_part);
    return worker_.get();
}

void VideoWriter::abandon() {
    end(Ending::abandon);
    worker_.wait();
}

void VideoWriter::close(std::function<std::string()> scene) {
    const std::scoped_lock lock(mutex_);
    if (scene && !closed_)
        scene_ = std::move(scene);
    closed_ = true;
    changed_.notify_all();
}

bool VideoWriter::done() const {
    return worker_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

std::string VideoWriter::finish() {
    close();
    return worker_.get();
}

std::string VideoWriter::work() {
    const Stopwatch stopwatch;
    Seconds next_take = 0;
    try {
        while (true) {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, [this] { return !queue_.empty() || closed_; });
            if (queue_.empty())
                break;
            Image frame = std::move(queue_.front());
            queue_.pop_front();
            const std::function<std::string()> take =
                stopwatch.elapsed() >= next_take ? std::exchange(take_, nullptr) : nullptr;
            changed_.notify_all();
            lock.unlock();
            sink_->write(std::move(frame));
            if (take) {
                const Stopwatch saving;
                sink_->save_take(take());
                next_take = stopwatch.elapsed() + 10 * saving.elapsed(); // a large take is saved less often
            }
        }
        if (ending_ != Ending::abandon)
            return ending_ == Ending::finish ? sink_->finish(scene_()) : sink_->keep_part();
        sink_->abandon();
        return "";
    } catch (...) {
        close(); // wakes a caller that waits for room
        throw;
    }
}

} // namespace betalife
