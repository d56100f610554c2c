#pragma once

#include "engine/analysis/objects/sparse_rule.hpp"

namespace betalife {

/// The generations of a pattern that repeats. It begins at an even generation.
struct Orbit {
    /// One whole period, and the shortest.
    std::vector<CellList> phases;
    /// The displacement in one period.
    Point shift;

    [[nodiscard]] Coord period() const { return std::ssize(phases); }
    [[nodiscard]] bool moves() const { return shift != Point{}; }
    /// The shape at any generation, before the first too, and how far it has then moved.
    [[nodiscard]] const CellList& phase_at(Coord generation) const { return phases[floor_mod(generation, period())]; }
    [[nodiscard]] Point shift_at(Coord generation) const {
        const Coord laps = floor_div(generation, period());
        return {laps * shift.x, laps * shift.y};
    }
    [[nodiscard]] CellList at(Coord generation) const { return moved(phase_at(generation), shift_at(generation)); }
};

/// The most live cells that an Orbit may have in all its phases together.
constexpr std::size_t most_orbit_cells = 2'000'000;

/// Runs the cells alone. Returns nothing unless they are back within `longest_period` and most_orbit_cells. The
/// number of live cells that were stepped is added to `work`.
std::optional<Orbit> find_orbit(const SparseRule& rule, const CellList& cells, Coord longest_period,
                                double* work = nullptr);

} // namespace betalife
