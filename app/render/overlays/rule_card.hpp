#pragma once

#include "app/render/overlays/label.hpp"
#include "engine/rules/rule.hpp"

namespace betalife {

/// A card with a rule's formula and a chart, as large as suits `room`. With a `line` above 0, that line of the formula
/// is picked out, and the chart is its own; otherwise the chart is the rule's response.
Image make_rule_card(const Rule& rule, int line, Size room);

} // namespace betalife
