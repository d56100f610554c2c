#include "engine/analysis/objects/orbit.hpp"

namespace betalife {

std::optional<Orbit> find_orbit(const SparseRule& rule, const CellList& cells, Coord longest_period, double* work) {
    Orbit orbit;
    std::size_t stored = 0;
    for (CellList next = cells; !next.empty() && orbit.period() < longest_period;) {
        stored += next.size();
        if (stored > most_orbit_cells)
            break;
        if (work != nullptr)
            *work += static_cast<double>(next.size());
        orbit.phases.push_back(std::move(next));
        next = rule.step(orbit.phases.back(), orbit.period() - 1);
        if (orbit.period() % rule.stride() == 0 && same_shape(next, cells)) {
            orbit.shift = next.front() - cells.front();
            return orbit;
        }
    }
    return std::nullopt;
}

} // namespace betalife
