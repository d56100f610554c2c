#pragma once

#include "engine/worlds/world.hpp"

namespace betalife {

/// The box around the cells that can be seen: those that are not 0 or, of continuous ones, not faint.
Rect visible_box(const Snapshot& cells);

/// What flat cells become in one generation with nothing around them, cut down to their visible_box(). `world` only
/// places a β map. Throws InputError under a B0 rule, where nothing does not stay nothing.
Snapshot evolved_alone(const Snapshot& cells, const RulePtr& rule, Topology world);

} // namespace betalife
