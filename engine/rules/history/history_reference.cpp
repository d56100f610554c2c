#include "engine/rules/history/history_rule.hpp"
#include "engine/rules/table/reference.hpp"

namespace betalife::history {
namespace {

/// The states of a cell's neighbours.
using Seen = std::bitset<super_states>;

int after_death(int state) {
    return state >= 13 ? 0 : (state == 5 ? 4 : state + 1);
}

/// The state of a cell that is born where there is no mark.
int inherited(const Seen& seen) {
    std::vector<int> parents;
    for (int state = 1; state < super_states; state += 2) {
        if (seen[state])
            parents.push_back(state);
    }
    if (parents.empty())
        return 1;
    // A marked parent passes on the other parents' colour: 3 one without a trail, and 7 one with.
    const int highest = parents.back();
    if (highest >= 9 && (parents.size() == 1 || (parents.size() == 2 && parents.front() == (highest >= 13 ? 3 : 7))))
        return highest;
    return std::ranges::all_of(parents, [](int parent) { return parent == 7 || parent >= 13; }) ? 13 : 1;
}

int next_label(int state, const Seen& seen, bool touched) {
    switch (state) {
    case 14:
        return 0;
    case 16:
        return touched || seen[14] ? 14 : state;
    case 18:
        return seen[22] ? 22 : state;
    case 20:
    case 22:
        return seen[state - 2] ? state - 2 : state;
    case 24:
        return touched || seen[14] || seen[18] ? 18 : state;
    default:
        return state;
    }
}

int next_with_marks(int state, unsigned live_mask, const Seen& seen, const life::Transitions& rule) {
    const bool walled = seen[CellType::wall_state];
    if (walled && (state == 7 || state == 8 || state >= 13))
        return 0;
    if (state % 2 == 1)
        return rule.survival[live_mask] && !walled ? state : after_death(state);
    if (state == CellType::wall_state || !rule.birth[live_mask])
        return next_label(state, seen, live_mask != 0);
    return state == 4 || state == 8 ? state - 1 : inherited(seen);
}

} // namespace

void step_with_marks(Grid<table::State>& cells, Edges edges, const life::Transitions& rule) {
    std::array<Point, 9> offsets{};
    std::ranges::copy(life::neighbour_offsets, offsets.begin());
    table::step_each_cell(cells, edges, offsets, [&](const table::Inputs& inputs) {
        unsigned live_mask = 0;
        Seen seen;
        for (unsigned index = 0; index < 8; ++index) {
            if ((static_cast<unsigned>(rule.neighbourhood) >> index & 1) != 0) {
                live_mask |= (inputs[index] & 1U) << index;
                seen.set(inputs[index]);
            }
        }
        return static_cast<table::State>(next_with_marks(inputs.back(), live_mask, seen, rule));
    });
}

} // namespace betalife::history
