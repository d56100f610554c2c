#pragma once

#include "engine/rules/life/melt.hpp"

// What explains a rule that counts its neighbours, on the plane or in a volume.
namespace betalife::life {

/// Such as "2,3,5..9", with "," and "..".
std::string count_list(CountSet counts, std::string_view separator, std::string_view through);

/// The next values of a live and of a dead cell, against the sum of its neighbours.
RuleChart response_chart(Counts counts, const Melt& melt, int neighbours);
std::vector<FormulaLine> formula_lines(Counts counts, const Melt& melt, int neighbours, int states);

} // namespace betalife::life
