#pragma once

#include "engine/rules/life/transitions.hpp"

#include <string>

namespace betalife::volume {

/// Which of the 26 cells around a cell count: all, or those that share with it a face, only an edge, or only a corner.
enum class Neighbourhood : std::uint8_t { moore, faces, edges, corners };

/// A discrete rule in three dimensions. States are as in life::Transitions.
struct Definition {
    life::Counts counts;
    Neighbourhood neighbourhood = Neighbourhood::moore;
    int states = 2;

    [[nodiscard]] int neighbours() const {
        return std::array{26, 6, 12, 8}.at(static_cast<std::size_t>(neighbourhood));
    }
};

/// Parses Golly's 3D4,5/5, Bays's 4555, and 4/4/5/M. Returns nothing if `text` looks like none of them, and throws
/// InputError if it does but is invalid.
std::optional<Definition> parse_definition(std::string_view text);
/// Golly's spelling for two states, and else the one with a number of states.
std::string notation_of(const Definition& rule);

} // namespace betalife::volume
