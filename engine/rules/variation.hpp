#pragma once

#include "engine/base/random.hpp"
#include "engine/rules/rule.hpp"

namespace betalife {

/// A random rule of the same family, near this one: some of its numbers have moved along their sliders, or some of its
/// counts or transitions have changed. `distance` goes from 0, for the least change, to 1. A discrete rule stays so.
RulePtr variation(const Rule& rule, double distance, Random& random);

} // namespace betalife
