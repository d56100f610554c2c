#pragma once

#include "engine/cells/field.hpp"

#include <array>
#include <string>

namespace betalife {

/// Statistics of one generation, and of the step that led to it.
struct StepStats {
    static constexpr int bins = 16;

    Generation generation = 0;
    /// The number of cells that are not dead or, for continuous cells, the sum of all values.
    double population = 0;
    /// The number of cells that left state 0, and that entered it. Continuous cells count when they cross ½.
    double births = 0;
    double deaths = 0;
    /// The sum of |after - before| over continuous cells; births plus deaths for discrete ones.
    double change = 0;
    /// The number of cells in each of the equal ranges of value from 0 to 1. Discrete cells that are not dead all go in
    /// the last bin.
    std::array<double, bins> histogram{};
    /// The population, births and deaths of a quadtree, which a double may be unable to hold exactly.
    std::optional<std::array<BigInt, 3>> exact;

    /// For a generation that no step led to.
    static StepStats at_start(Generation generation, const CellSummary& cells) {
        StepStats stats{generation, cells.population};
        if (cells.exact_population)
            stats.exact = {*cells.exact_population, 0, 0};
        return stats;
    }
};

/// Compares two consecutive generations of the same size. The caller fills in `generation`.
StepStats stats_between(const Field& before, const Field& after);

/// Derives `change` and `histogram` from the population, births and deaths of a discrete world.
void complete_discrete(StepStats& stats, Size size);

constexpr std::string_view stats_csv_header = "generation,population,births,deaths,change\n";
std::string csv_row(const StepStats& stats);

} // namespace betalife
