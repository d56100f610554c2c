#pragma once

#include "engine/rules/life/transitions.hpp"

#include <string>
#include <string_view>

namespace betalife::life {

/// Parses B/S, S/B, Generations, Hensel, MAP and Wolfram notation. Returns nothing if `text` does not look like such a
/// rule, and throws InputError if it does but is invalid.
std::optional<Transitions> parse_transitions(std::string_view text);

/// The rule's canonical notation, as Golly spells it.
std::string notation_of(const Transitions& transitions);

// Letters for the arrangements of a number of neighbours, up to rotation and reflection: Alan Hensel's for the Moore
// neighbourhood, and Paul Callahan's o, m and p for the hexagonal one.

/// The letters that exist for this number of live neighbours, in their usual order.
std::string hensel_letters(int count, Neighbourhood neighbourhood = Neighbourhood::moore);

/// All neighbour masks of one arrangement; none if the count has no such letter.
Transitions::Table hensel_masks(int count, char letter, Neighbourhood neighbourhood = Neighbourhood::moore);

// Notations for rules that need not be the same in all directions. They return and throw as parse_transitions() does.

/// Golly's MAP, which lists the fate of every neighbourhood in base64.
std::optional<Transitions> parse_map(std::string_view text);
std::string map_notation(const Transitions& rule);

/// Stephen Wolfram's rules of one dimension, such as W110, as Golly runs them: each row grows out of the one above.
std::optional<Transitions> parse_wolfram(std::string_view text);
/// Empty unless it is such a rule.
std::string wolfram_notation(const Transitions& rule);

} // namespace betalife::life
