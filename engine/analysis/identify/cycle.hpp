#pragma once

#include "engine/analysis/identify/identity.hpp"
#include "engine/worlds/world.hpp"

namespace betalife {

constexpr Generation longest_cycle_search = 10'000;

/// Runs a copy of the world on the CPU until its cells as a whole repeat, in place or moved: for up to `generations`,
/// and fewer if it is large. Continuous values count as equal within 0.001. It gives the kind, period, shift and after.
Identity find_cycle(const WorldState& state, TaskControl& control, Generation generations = longest_cycle_search);

} // namespace betalife
