#pragma once

#include "engine/analysis/compare.hpp"
#include "engine/analysis/objects/cell_list.hpp"

namespace betalife {

/// Runs the cells in a SoupWorld, and compares that with the reference engine after each pass.
CheckResult verify_soup_world(const RulePtr& rule, const CellList& cells, Generation generations);

} // namespace betalife
