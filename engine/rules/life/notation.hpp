#pragma once

#include "engine/rules/life/transitions.hpp"

#include <string>
#include <string_view>

namespace betalife::life {

/// Nothing if `text` does not look like a birth and survival rule; throws InputError if it does, and is wrong.
std::optional<Transitions> parse_transitions(std::string_view text);

/// As Golly spells it.
std::string notation_of(const Transitions& transitions);

} // namespace betalife::life
