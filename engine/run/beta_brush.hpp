#pragma once

#include "engine/scene/commands.hpp"

namespace betalife {

/// The rule with a stroke painted into its β map, which is made if there is none. Cells away from the stroke keep
/// their β. Throws InputError unless the rule is melted.
RulePtr with_beta_painted(const Rule& rule, Topology world, const command::PaintBeta& stroke);

} // namespace betalife
