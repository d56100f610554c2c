#pragma once

#include "engine/worlds/world.hpp"

#include <optional>

namespace betalife {

struct SweepPlan {
    static constexpr std::size_t most_steps = 256;

    /// The name of the parameter to vary. Empty means the rule's first, which is β if it has one.
    std::string parameter;
    /// The first and last values, which default to the ends of the parameter's slider. The steps between are even on
    /// the parameter's scale, linear or logarithmic.
    std::optional<double> from;
    std::optional<double> to;
    int steps = 24;
    Generation generations = 1000;
};

/// The values that the plan gives the parameter at this index, rounded so that a user can type them in again. Throws
/// InputError if it does not suit the rule.
std::vector<double> sweep_values(const Rule& rule, std::size_t place, const SweepPlan& plan);

/// The shades of flat cells or of a volume's fullest plane, shrunk if they do not fit `largest`.
ValueGrid small_picture(const Snapshot& cells, Size largest);

/// The results of a parameter sweep.
struct Sweep {
    struct Run {
        double value = 0;
        /// A cell's mean value, and the mean size of its change in a generation, over the last 16 generations.
        double mean = 0;
        double activity = 0;
        /// The first generation, counted from the start, at which the cells above ½ differed from the discrete rule's.
        std::optional<Generation> diverged_at;
        /// The last generation, shrunk if it is large.
        ValueGrid picture;
    };

    Parameter parameter;
    /// True if the parameter is β. Only then are the runs compared with the discrete rule.
    bool of_beta = false;
    std::vector<Run> runs;
    Generation generations = 0;
    /// Brackets the β at which the run begins to follow the discrete rule: it diverges at `low`, and follows at `high`
    /// and at every step above. Nothing if it follows at all steps, or diverges even at the last.
    std::optional<Range> threshold;
};

/// Runs the same start, which should be bounded, at each value of a parameter. A sweep of β then narrows the threshold
/// by bisection. If cancelled, it returns the runs that were whole. Throws InputError if the plan does not suit the
/// rule.
Sweep sweep(const WorldState& start, const SweepPlan& plan, const WorldFactory& make, TaskControl& control);

/// A sentence that states the threshold or why there is none; for a parameter other than β, the range swept.
std::string describe(const Sweep& sweep);
std::string csv_of(const Sweep& sweep);

} // namespace betalife
