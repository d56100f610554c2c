#pragma once

#include "engine/worlds/world.hpp"

namespace betalife {

/// The smallest rectangle that holds a torus's live cells, if it may cross the seam. It can reach past the world's
/// right or bottom side. `summary` is the world's own, and its box is returned if the cells are not one small group.
Rect wrapped_box(const World& world, const CellSummary& summary);

} // namespace betalife
