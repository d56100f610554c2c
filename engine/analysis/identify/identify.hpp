#pragma once

#include "engine/analysis/identify/identity.hpp"
#include "engine/worlds/world.hpp"

namespace betalife {

/// Runs copies of the world on the CPU, to find out whether it repeats, grows like a gun or a puffer, or settles into
/// ash and escaping ships. The work is limited, so a large pattern is run for fewer generations.
Identity identify(const WorldState& state, TaskControl& control);

/// The cells of `area` with nothing else: on the infinite plane if their rule can run there, and else where they are.
WorldState isolated(WorldState state, Rect area);

} // namespace betalife
