#pragma once

#include "engine/base/non_copyable.hpp"

#include <atomic>
#include <functional>
#include <future>

namespace betalife {

/// Null unless threads take turns on one core, as in the browser.
inline void (*turn_scheduler)() = nullptr;

/// Lets other threads have their turn, if they need one. Long work calls it by polling its TaskControl.
inline void offer_turn() {
    if (turn_scheduler != nullptr)
        turn_scheduler();
}

/// A cancellation token that also reports progress. Long work polls cancelled() and calls report().
class TaskControl {
public:
    /// `listener` is called with each progress report, on the reporting thread. The control also counts as cancelled
    /// while `stopped` is true, which is asked on the working thread.
    explicit TaskControl(std::function<void(double)> listener = {}, std::function<bool()> stopped = {})
        : listener_(std::move(listener)), stopped_(std::move(stopped)) {}

    static TaskControl until(std::function<bool()> stopped) { return TaskControl({}, std::move(stopped)); }

    [[nodiscard]] bool cancelled() const {
        offer_turn();
        return cancelled_ || (stopped_ && stopped_());
    }
    void cancel() { cancelled_ = true; }
    /// From 0 to 1; negative before the first report.
    [[nodiscard]] double progress() const { return progress_; }
    void report(double progress) {
        progress_ = progress;
        if (listener_)
            listener_(progress);
    }

private:
    std::function<void(double)> listener_;
    std::function<bool()> stopped_;
    std::atomic<bool> cancelled_ = false;
    std::atomic<double> progress_ = -1;
};

/// Runs work(TaskControl&) on its own thread. The destructor cancels the work and waits for the thread.
template <class Result>
class Task : NonCopyable {
public:
    template <class Work>
    explicit Task(Work work) : result_(std::async(std::launch::async, std::move(work), std::ref(control_))) {}
    ~Task() { control_.cancel(); }

    [[nodiscard]] TaskControl& control() { return control_; }
    [[nodiscard]] bool done(std::chrono::milliseconds timeout = {}) const {
        return result_.wait_for(timeout) == std::future_status::ready;
    }
    /// Waits for the result, or throws what the work threw. Call at most once.
    Result take() { return result_.get(); }

private:
    TaskControl control_;
    std::future<Result> result_;
};

} // namespace betalife
