#pragma once

#include "engine/analysis/identify/identity.hpp"
#include "engine/worlds/world.hpp"

namespace betalife {

/// Recognises a gun or a puffer within so many generations, and fewer if it is large. A rake or a wickstretcher counts
/// as a puffer. The world must be one that HashLife can run.
///
/// The population must have come to rise by the same amounts in each period. It is then a gun if all that it gains
/// flies on by itself, and a puffer if the growth comes from something that repeats as it moves. This is strong
/// evidence but no proof, since something far off may yet hit it.
std::optional<Identity> find_linear_growth(const WorldState& start, Generation generations, TaskControl& control);

} // namespace betalife
