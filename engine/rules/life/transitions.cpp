#include "engine/rules/life/transitions.hpp"

#include <bit>

namespace betalife::life {
namespace {

int live_neighbours(unsigned mask, Neighbourhood neighbourhood) {
    return std::popcount(mask & static_cast<unsigned>(neighbourhood));
}

} // namespace

Transitions Transitions::counting(Counts counts, Neighbourhood neighbourhood, int states) {
    Transitions transitions{.neighbourhood = neighbourhood, .states = states};
    for (unsigned mask = 0; mask < neighbour_masks; ++mask) {
        transitions.birth[mask] = counts.birth[live_neighbours(mask, neighbourhood)];
        transitions.survival[mask] = counts.survival[live_neighbours(mask, neighbourhood)];
    }
    return transitions;
}

const Transitions& Transitions::conway() {
    static const Transitions life = counting({.birth = 1U << 3, .survival = 1U << 2 | 1U << 3});
    return life;
}

std::optional<Counts> Transitions::counts() const {
    Counts found;
    for (unsigned mask = 0; mask < neighbour_masks; ++mask) {
        found.birth[live_neighbours(mask, neighbourhood)] = birth[mask];
        found.survival[live_neighbours(mask, neighbourhood)] = survival[mask];
    }
    return counting(found, neighbourhood, states) == *this ? std::optional(found) : std::nullopt;
}

int Transitions::neighbours() const {
    return live_neighbours(neighbour_masks - 1, neighbourhood);
}

Transitions Transitions::inverted(bool before, bool after) const {
    Transitions other = *this;
    for (unsigned mask = 0; mask < neighbour_masks; ++mask) {
        const unsigned seen = before ? neighbour_masks - 1 - mask : mask;
        other.birth[mask] = (before ? survival : birth)[seen] != after;
        other.survival[mask] = (before ? birth : survival)[seen] != after;
    }
    return other;
}

} // namespace betalife::life
