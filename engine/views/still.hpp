#pragma once

#include "engine/cells/snapshot.hpp"
#include "engine/scene/presentation/state_colours.hpp"

namespace betalife {

/// A small picture of some cells, made without GL: all of them, centred, with a margin of `room` pixels. With `states`,
/// each state has its own colour.
Image paint_still(const Snapshot& cells, const Palette& palette, Size size, Coord room = 0,
                  std::span<const ShownState> states = {});

} // namespace betalife
