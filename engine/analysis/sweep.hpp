#pragma once

#include "engine/core/job.hpp"
#include "engine/sim/world.hpp"

#include <optional>

namespace betalife {

struct SweepPlan {
    /// Covered on a logarithmic scale, both ends included.
    Range beta{1, 200};
    int steps = 24;
    Generation generations = 1000;
};

struct Sweep {
    struct Run {
        double beta = 0;
        /// A cell's mean value, and the mean size of its change in a generation, over the last 16 generations.
        double mean = 0;
        double activity = 0;
        /// The generations after which the cells above ½ first were not those of the discrete rule.
        std::optional<Generation> parted;
        /// The last generation, shrunk if it is large.
        ValueGrid picture;
    };

    std::vector<Run> runs;
    Generation generations = 0;
    /// The start leaves the discrete rule at the low end, and follows it at the high end and at each step above.
    /// Nothing if it follows at all steps, or not even at the last.
    std::optional<Range> threshold;
};

/// Runs one start at each β. Throws InputError if its world is not bounded, or its rule has no β.
Sweep sweep(const WorldState& start, const SweepPlan& plan, const SimulationFactory& make, JobControl& control);

/// What the threshold is, or why there is none.
std::string describe(const Sweep& sweep);
std::string csv_of(const Sweep& sweep);

} // namespace betalife
