#pragma once

#include "engine/scene/commands.hpp"

namespace betalife {

/// The rule with a stroke painted into its β map, which is made if there is none. Cells away from the stroke keep
/// their β. Throws InputError unless the rule is melted.
RulePtr with_beta_painted(const Rule& rule, Topology world, const command::PaintBeta& stroke);

/// Keyframes fix a film's range, so a stroke cannot widen it. This gives the stroke for the film's `start` that paints
/// the shade which, in the rule that is `shown`, comes nearest to its β. Throws InputError unless both have an active
/// map.
command::PaintBeta within_keyed_range(command::PaintBeta stroke, const Rule& shown, const Rule& start);

} // namespace betalife
