#pragma once

#include "app/workspace/actions.hpp"

#include <list>

namespace betalife {

/// Work that runs off the interface's thread. Each task returns a function that finishes it on that thread, so the work
/// itself never touches the workspace.
class BackgroundTasks {
public:
    using Finish = std::function<void()>;
    using Work = std::function<Finish(TaskControl&)>;

    struct Status {
        TaskKind kind;
        bool cancellable = true;
        /// From 0 to 1, and the time that is left. Each is negative while it is unknown.
        double progress = -1;
        Seconds left = -1;
    };

    /// Cancels any earlier task of the same kind. Quick work is waited for, so that it seems instant.
    void start(TaskKind kind, Work work) {
        handle({kind});
        tasks_.push_back({kind, std::make_shared<Task<Finish>>(std::move(work))});
        std::ignore = tasks_.back().task->done(std::chrono::milliseconds(60));
    }

    /// A save cannot be cancelled.
    void handle(action::CancelTask cancel) {
        for (const Entry& entry : tasks_) {
            if (entry.kind == cancel.kind && entry.kind != TaskKind::saving)
                entry.task->control().cancel();
        }
    }

    /// Removes one task that is done, and returns the function that finishes it or throws its error. Null if none is
    /// done.
    Finish take_finished() {
        return take(std::ranges::find_if(tasks_, [](const Entry& entry) { return entry.task->done(); }));
    }
    /// The same for any task, for closing down. A save is waited for, and so is an export, which Videos has told to
    /// stop.
    /// The rest are cancelled.
    Finish take_remaining() {
        if (!tasks_.empty() && tasks_.front().kind != TaskKind::exporting)
            handle({tasks_.front().kind});
        return take(tasks_.begin());
    }

    [[nodiscard]] bool empty() const { return tasks_.empty(); }
    [[nodiscard]] std::vector<Status> statuses() const {
        std::vector<Status> all;
        for (const auto& [kind, task, stopwatch] : tasks_) {
            const double done = task->control().progress();
            const Seconds spent = stopwatch.elapsed();
            if (!task->control().cancelled())
                all.push_back(
                    {kind, kind != TaskKind::saving, done, done > 0 && spent > 1 ? spent * (1 - done) / done : -1});
        }
        return all;
    }

    [[nodiscard]] std::optional<Status> status(TaskKind kind) const {
        const std::vector<Status> all = statuses();
        const auto found = std::ranges::find(all, kind, &Status::kind);
        return found == all.end() ? std::nullopt : std::optional(*found);
    }

private:
    struct Entry {
        TaskKind kind;
        std::shared_ptr<Task<Finish>> task;
        Stopwatch stopwatch;
    };

    Finish take(std::list<Entry>::iterator entry) {
        if (entry == tasks_.end())
            return nullptr;
        const std::shared_ptr<Task<Finish>> task = entry->task;
        tasks_.erase(entry);
        return [task] {
            if (!task->control().cancelled())
                task->take()();
        };
    }

    std::list<Entry> tasks_;
};

} // namespace betalife
