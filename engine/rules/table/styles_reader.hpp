#pragma once

#include "engine/rules/state_styles.hpp"
#include "engine/rules/table/rule_file.hpp"

namespace betalife::table {

/// Reads @NAMES, @COLORS and @ICONS. As in Golly, a line that names no state of the rule is passed over.
StateStyles read_styles(const RuleFile& file, int states);

} // namespace betalife::table
