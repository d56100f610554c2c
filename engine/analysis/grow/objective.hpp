#pragma once

#include "engine/analysis/grow/problem.hpp"
#include "engine/analysis/grow/window_map.hpp"

namespace betalife::growing {

/// What the windows of one round share.
struct Round {
    /// How far the search is, from 0 to 1.
    double progress = 0;
    /// See Problem::wrong_cells.
    BitGrid wrong_cells;
    bool any_wrong = false;
};

/// What a GrowGoal means to the annealer. Its const functions may be called from several threads at once.
class Objective {
public:
    virtual ~Objective() = default;

    [[nodiscard]] virtual BitGrid first_start(Random& random) const = 0;
    [[nodiscard]] virtual Coord window_side() const { return Window::side; }
    /// The cell to have in the middle of a window in this round; nothing if any will do.
    [[nodiscard]] virtual std::optional<Point> focus(const Round& round, const History& history,
                                                     Random& random) const = 0;
    /// Sets the costs, the temperature and the flips to try, in a window that has its cells.
    virtual void prepare(Window& window, const WindowMap& map, const Round& round) const = 0;
    /// Called between rounds, at each review, with the score of the present start.
    virtual void adapt(const Score& /*score*/) {}
    /// Lower is better.
    [[nodiscard]] virtual double rank(const Score& score) const = 0;
};

/// It refers to `problem`.
std::unique_ptr<Objective> make_objective(const Problem& problem);

/// The exact goal's temperature, in wrong cells.
double exact_temperature(double progress);

} // namespace betalife::growing
