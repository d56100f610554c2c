#pragma once

#include "engine/worlds/world.hpp"

namespace betalife {

/// What the next generation does to a cell. A continuous cell counts as alive above ½.
enum class Fate : std::uint8_t { stays_dead, born, survives, lonely, crowded, dies_otherwise };

struct CellForecast {
    float value = 0;
    /// See Rule::neighbour_sum(). Fading cells count as 0.
    float neighbour_sum = 0;
    float next = 0;
    Fate fate = Fate::stays_dead;
};

/// What will become of each cell of `area`, and why. The area may cross a torus's seam, but no dead edge. The work is
/// about forecast_cost() additions, on the CPU.
Grid<CellForecast> forecast(const World& world, Rect area);

inline Coord forecast_cost(const Rule& rule, Size area) {
    return area.area() * (2 * rule.reach() + 1) * (2 * rule.reach() + 1);
}

} // namespace betalife
