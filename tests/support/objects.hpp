#pragma once

#include "engine/analysis/census/census.hpp"
#include "engine/analysis/compare.hpp"
#include "tests/support/worlds.hpp"

#include <fmt/format.h>

namespace betalife::test {

inline CellList listed(std::string_view rows) {
    return cell_list(Snapshot(cells_from(rows)));
}

inline WorldState on_the_plane(const CellList& cells, const RulePtr& rule = default_rule()) {
    return {{box_of(cells), Edges::all(Edge::infinite)}, rule, 0, snapshot_of(cells)};
}

/// In turn: one that counts, the same with B0, and any table at all, without B0 and with it.
inline RulePtr random_two_state_rule(Random& random, int trial) {
    life::Transitions table = life::Transitions::counting(random_counts(random));
    for (unsigned mask = 1; trial % 4 >= 2 && mask < life::neighbour_masks - 1; ++mask) {
        table.birth[mask] = random.fraction() < 0.3;
        table.survival[mask] = random.fraction() < 0.4;
    }
    table.birth[0] = trial % 2 == 1;
    return std::make_shared<life::LifeRule>(table);
}

/// Its lifespan is -1 if there is none.
inline Ash ash_of(const WorldState& start) {
    TaskControl control;
    return settle(start, {}, control).ash.value_or(Ash{.lifespan = -1});
}

inline std::string counts_of(const Census& census) {
    std::vector<std::string> counts;
    counts.reserve(census.objects.size());
    for (const auto& [apgcode, entry] : census.objects)
        counts.push_back(fmt::format("{}:{}", apgcode, entry.count));
    return fmt::format("{}", fmt::join(counts, " "));
}

} // namespace betalife::test
