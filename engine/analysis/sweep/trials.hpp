#pragma once

#include "engine/base/thread_pool.hpp"
#include "engine/worlds/cpu_worlds.hpp"

namespace betalife {

/// How each of many settings of a rule is tried out.
struct Trials {
    static constexpr int most_seeds = 100;

    /// One bounded start for each seed, all under the same rule.
    std::vector<WorldState> starts;
    /// Such as "soup of density 0.35, seed 1" and "64x64 torus".
    std::string start_name;
    std::string world_name;
    /// Sums up what those names leave out: given cells, a soup's shape, a rule's table and its β map.
    std::string checksum;
    Generation generations = 500;
    /// It is called on up to `threads` threads at once; 0 means one for each core.
    WorldFactory make = make_single_thread_world;
    int threads = 0;

    [[nodiscard]] const RulePtr& rule() const { return starts.front().rule; }

    /// Calls work(index) for each index below `count`, across the cores and roughly in order, until `control` is
    /// cancelled. The first error ends the work, and is thrown again here.
    void for_each(std::int64_t count, const TaskControl& control, const ThreadPool::Task& work) const {
        std::mutex mutex;
        std::exception_ptr error;
        std::atomic<bool> failed = false;
        ThreadPool(threads).run(count, [&](std::int64_t index) {
            try {
                if (!failed && !control.cancelled())
                    work(index);
            } catch (...) {
                const std::scoped_lock lock(mutex);
                error = failed.exchange(true) ? error : std::current_exception();
            }
        });
        if (error)
            std::rethrow_exception(error);
    }
};

} // namespace betalife
