#include "engine/analysis/grow/annealer.hpp"

#include <cmath>

namespace betalife::growing {
namespace {

void flip(BitGrid& cells, Point cell) {
    cells.row(cell.y)[cell.x / word_bits] ^= Word{1} << cell.x % word_bits;
}

Point random_point(Rect area, Random& random) {
    const Coord x = random.between(area.x, area.right() - 1);
    return {x, random.between(area.y, area.bottom() - 1)};
}

} // namespace

Annealer::Annealer(const Problem& problem, const Objective& objective, std::uint64_t seed, int threads)
    : problem_(problem), objective_(objective), random_(seed), pool_(threads), workers_(pool_.threads()),
      simulation_(make_cpu_simulation(1)), history_(problem.generations() + 1) {
    simulation_->reset(problem.grid(), {problem.rule()}, 0);
    set_start(objective.first_start(random_));
}

// The windows' own later generations are not kept, since beside the corner of a twisted world they can be wrong.
void Annealer::set_start(BitGrid start) {
    constexpr std::int64_t work_of_a_call = 200;
    const Rect bounds = problem_.grid().bounds;
    simulation_->write({}, start);
    history_.front() = std::move(start);
    for (BitGrid& cells : std::span(history_).subspan(1)) {
        simulation_->advance(1);
        cells = std::move(simulation_->read(bounds).bits());
        work_ += work_of_a_call + bounds.size().area() / 128;
    }
}

Annealer::Outcome Annealer::anneal(Rect area, const Round& round, Random random, Worker& worker) const {
    const WindowMap map(area, problem_.grid());
    Window& window = worker.window;
    window.narrow = objective_.window_side() == Window::narrow_side;
    map.set_masks(window, problem_.start_area());
    window.history.resize(history_.size());
    std::ranges::transform(history_, window.history.begin(), [&](const BitGrid& cells) { return map.read(cells); });
    window.sites.clear();
    objective_.prepare(window, map, round);
    if (window.sites.empty())
        return {};
    Window::Rows flipped = window.history.front();
    const std::int64_t work = anneal_window(window, problem_.circuit(), random, worker.trials);
    std::ranges::transform(flipped, window.history.front(), flipped.begin(), std::bit_xor());
    return {map.sources(flipped), work};
}

void Annealer::run_round(double progress) {
    if (problem_.too_small_for_windows()) {
        anneal_whole_grid(progress);
        return;
    }
    Round round{progress, wrong_cells()};
    round.any_wrong = population_of(round.wrong_cells) > 0;
    const Point anywhere = random_point(problem_.start_area(), random_);
    const std::vector<Rect> areas = windows_around(objective_.focus(round, history_, random_).value_or(anywhere),
                                                   problem_.grid(), objective_.window_side());
    const std::uint64_t seed = random_.next();
    std::vector<Outcome> outcomes(areas.size());
    std::atomic<std::size_t> next = 0;
    pool_.run(std::min(std::ssize(areas), std::ssize(workers_)), [&](std::int64_t worker) {
        for (std::size_t index = next++; index < areas.size(); index = next++)
            outcomes[index] = anneal(areas[index], round, Random(Random(seed + index).next()), workers_[worker]);
    });
    BitGrid changed = start();
    for (const Outcome& outcome : outcomes) {
        work_ += outcome.work;
        for (const Point cell : outcome.flipped)
            flip(changed, cell);
    }
    set_start(std::move(changed));
}

// Plain annealing towards the exact goal, which runs all of a tiny grid for each flip.
void Annealer::anneal_whole_grid(double progress) {
    constexpr int trials = 32;
    const auto cost = [&] {
        return static_cast<double>(population_of(wrong_cells())) + 0.02 * static_cast<double>(population_of(start()));
    };
    for (int trial = 0; trial < trials && population_of(wrong_cells()) > 0; ++trial) {
        const double limit = cost() - exact_temperature(progress) * std::log(1 - random_.fraction());
        History before = history_;
        BitGrid changed = start();
        const Point cell = random_point(problem_.start_area(), random_);
        for (std::int64_t flips = random_.between(1, 3); flips > 0; --flips)
            flip(changed, random_point(Rect::at(cell, {1, 1}).grown(1, 1).clipped(problem_.start_area()), random_));
        set_start(std::move(changed));
        if (cost() > limit)
            history_ = std::move(before);
    }
    work_ += trials;
}

} // namespace betalife::growing
