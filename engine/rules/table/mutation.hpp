#pragma once

#include "engine/base/random.hpp"
#include "engine/rules/table/rule_file.hpp"

namespace betalife::table {

/// The file with a random state as the result of one of its transitions, and under a new name.
RuleFile mutated(const RuleFile& file, int states, Random& random);

} // namespace betalife::table
