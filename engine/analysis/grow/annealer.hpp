#pragma once

#include "engine/analysis/grow/objective.hpp"
#include "engine/base/thread_pool.hpp"
#include "engine/worlds/grid/simulation.hpp"

namespace betalife::growing {

/// One start, which rounds of annealing improve. It refers to the problem and the objective.
class Annealer {
public:
    /// `threads` is as ThreadPool takes it.
    Annealer(const Problem& problem, const Objective& objective, std::uint64_t seed, int threads);

    [[nodiscard]] const BitGrid& start() const { return history_.front(); }
    [[nodiscard]] const BitGrid& end() const { return history_.back(); }
    [[nodiscard]] BitGrid wrong_cells() const { return problem_.wrong_cells(start(), end()); }
    /// The work so far, in the units of anneal_window().
    [[nodiscard]] std::int64_t work() const { return work_; }

    void set_start(BitGrid start);
    /// `progress` is from 0 to 1.
    void run_round(double progress);

private:
    /// What one thread works in.
    struct Worker {
        Window window;
        Trials trials;
    };
    struct Outcome {
        std::vector<Point> flipped;
        std::int64_t work = 0;
    };

    [[nodiscard]] Outcome anneal(Rect area, const Round& round, Random random, Worker& worker) const;
    void anneal_whole_grid(double progress);

    const Problem& problem_;
    const Objective& objective_;
    Random random_;
    ThreadPool pool_;
    std::vector<Worker> workers_;
    std::unique_ptr<Simulation> simulation_;
    History history_;
    std::int64_t work_ = 0;
};

} // namespace betalife::growing
