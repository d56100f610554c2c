#pragma once

#include "engine/base/task.hpp"
#include "engine/cells/geometry.hpp"
#include "engine/os/process.hpp"

#include <atomic>
#include <future>
#include <mutex>
#include <thread>

namespace betalife::cli {

/// Writes a result to standard output.
void print(std::string_view text);
/// Writes a message to standard error, after the program's name.
void note(std::string_view text);

/// Shows progress on standard error: as a bar on a terminal, and otherwise as a line every five seconds. It draws from
/// a thread of its own, so its clock goes on however long one piece of the work takes.
class Progress : NonCopyable {
public:
    /// Counts `total` of `unit`, such as frames. With a total of 0, `unit` names the work and nothing is counted.
    explicit Progress(std::string unit, BigInt total = 0);
    ~Progress();

    /// In units or, if nothing is counted, from 0 to 1.
    void show(double done) { done_ = done; }
    void rename(std::string unit) {
        const std::scoped_lock lock(unit_mutex_);
        unit_ = std::move(unit);
    }

private:
    [[nodiscard]] std::string line() const;
    void draw_until(const std::future<void>& finished) const;

    mutable std::mutex unit_mutex_;
    std::string unit_;
    BigInt total_;
    std::atomic<double> done_ = 0;
    Stopwatch stopwatch_;
    std::promise<void> finished_;
    std::thread drawer_;
};

/// Calls work(TaskControl&) with a progress bar, which counts `total` of `unit` as Progress does. Ctrl+C cancels it.
template <class Work>
auto with_progress(const std::string& unit, std::int64_t total, const Work& work) {
    Progress progress(unit, total);
    TaskControl control(
        [&](double done) { progress.show(done * static_cast<double>(std::max<std::int64_t>(total, 1))); },
        Interruption::requested);
    return work(control);
}

} // namespace betalife::cli
