#pragma once

#include "engine/analysis/grow/grow.hpp"
#include "engine/analysis/grow/likeness.hpp"
#include "engine/rules/life/circuit.hpp"

namespace betalife::growing {

/// A start, and each generation that follows from it.
using History = std::vector<BitGrid>;

/// How near a start comes to the target.
struct Score {
    Fit start;
    Fit end;
    /// See Growth::wrong_cells.
    Coord wrong_cells = 0;
    Coord population = 0;
};

/// A target on the bounded grid that is searched, which has (0, 0) at its top left. An infinite axis becomes a
/// dead-edged one, with a margin that nothing can cross in time.
class Problem {
public:
    Problem(const GrowTarget& target, const GrowPlan& plan);

    /// The grid's place in the world, without the cost of making the problem.
    static Rect searched_area(const GrowTarget& target, const GrowPlan& plan);

    [[nodiscard]] GrowGoal goal() const { return goal_; }
    /// How many generations are run to judge a start; 1 for a still life.
    [[nodiscard]] int generations() const { return generations_; }
    [[nodiscard]] const RulePtr& rule() const { return target_.rule; }
    /// Null for Conway's rule, which has a kernel of its own.
    [[nodiscard]] const life::Circuit* circuit() const { return circuit_ ? &*circuit_ : nullptr; }
    [[nodiscard]] const Topology& grid() const { return grid_; }
    /// The cells of the start that may be alive.
    [[nodiscard]] Rect start_area() const { return start_area_; }
    [[nodiscard]] const ValueGrid& shades() const { return shades_; }
    /// The cells whose shade is above ½.
    [[nodiscard]] const BitGrid& cells() const { return cells_; }
    /// True if the grid is so small that a flip's effects soon meet themselves round an edge, which windows cannot
    /// follow.
    [[nodiscard]] bool too_small_for_windows() const;

    /// The cells in which `end` differs from the exact target, or from `start` for a still life; else none.
    [[nodiscard]] BitGrid wrong_cells(const BitGrid& start, const BitGrid& end) const;
    [[nodiscard]] Score score(const BitGrid& start, const BitGrid& end) const;
    /// The same cells at their places in the world.
    [[nodiscard]] Growth growth(const BitGrid& start, const BitGrid& end, const Score& score) const;
    /// Runs the start in the real world on the ordinary engine, so that what is reported owes nothing to the search.
    [[nodiscard]] Growth measured(const BitGrid& start) const;

private:
    [[nodiscard]] Fit fit_of(const BitGrid& cells) const;
    [[nodiscard]] WorldState in_world(const BitGrid& cells) const;

    GrowTarget target_;
    GrowGoal goal_;
    int generations_;
    /// Where the grid lies in the world.
    Rect area_;
    Topology grid_;
    Rect picture_area_;
    Rect start_area_;
    ValueGrid shades_;
    BitGrid cells_;
    ValueGrid blurred_picture_;
    double boldness_ = 1;
    std::optional<life::Circuit> circuit_;
};

Coord population_of(const BitGrid& cells);

} // namespace betalife::growing
