#pragma once

#include "engine/rules/rule.hpp"
#include "engine/rules/table/rule_file.hpp"

// The family of Golly's rule files, for any rule of range 1 with up to 256 states:
//
//     text → RuleFile → Table or Tree ─────────────────────► the reference engine
//                            └─► Diagram ─► life::Circuit ─► the fast engines, if only state 1 matters in a neighbour
//                                       └─► Lookup ────────► the fast engines otherwise
//
// engine/formats/rule_search.hpp finds a rule's file by its name.
namespace betalife::table {

/// Throws InputError, with the line, if the file's transitions are missing, wrong or too large.
RulePtr make_rule(const RuleFile& file);

} // namespace betalife::table
