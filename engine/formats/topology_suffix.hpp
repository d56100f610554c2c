#pragma once

#include "engine/worlds/world.hpp"

#include <optional>

// Golly's topology suffix on a rule string: B3/S23:T40,30 is a torus, and :P40,30 a plane with dead edges.
// docs/rules.md has the others.
namespace betalife {

struct RuleText {
    std::string_view rule;
    std::optional<Topology> topology;
};

/// These two go without the colon.
Topology parse_suffix(std::string_view suffix);
std::string suffix_of(Topology topology);

/// Splits a rule string from its suffix. Throws InputError if that is wrong.
RuleText split_suffix(std::string_view text);

/// The rule's notation with the suffix for the world's topology.
std::string rule_with_suffix(const WorldState& state);

/// The cell that Golly calls (0, 0). Golly centres every bounded axis on the origin.
Point golly_origin(Topology topology);

/// The state's cells, trimmed to their bounding box, and positioned relative to golly_origin().
Snapshot in_golly_coordinates(const WorldState& state);

} // namespace betalife
