#pragma once

#include "engine/cells/geometry.hpp"

#include <array>
#include <bitset>
#include <optional>

namespace betalife::life {

/// Bit i of a neighbour mask is the cell at neighbour_offsets[i]: clockwise from north.
constexpr std::array<Point, 8> neighbour_offsets = {
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
constexpr unsigned neighbour_masks = 256;

/// Each value is the mask of the cells that count. Hexagons are sheared onto the square grid as in Golly.
enum class Neighbourhood : std::uint8_t { moore = 0xFF, von_neumann = 0x55, hexagonal = 0xDD };

/// A set of neighbour counts: bit n stands for n live neighbours, of which a cell in a volume has up to 26.
using CountSet = std::bitset<27>;

/// An outer totalistic rule: the neighbour counts at which a cell is born, and at which it survives.
struct Counts {
    CountSet birth;
    CountSet survival;

    friend bool operator==(const Counts&, const Counts&) = default;
};

/// A discrete rule on the 3×3 neighbourhood, as look-up tables indexed by the mask of live neighbours.
struct Transitions {
    using Table = std::bitset<neighbour_masks>;

    Table birth;
    Table survival;
    Neighbourhood neighbourhood = Neighbourhood::moore;
    /// With more than two states it is a Generations rule: a cell that does not survive fades through the remaining
    /// states, and cannot be born meanwhile.
    int states = 2;

    /// The tables of an outer totalistic rule.
    static Transitions counting(Counts counts, Neighbourhood neighbourhood = Neighbourhood::moore, int states = 2);
    static const Transitions& conway();

    /// The counts, if nothing but the number of live neighbours matters.
    [[nodiscard]] std::optional<Counts> counts() const;
    [[nodiscard]] int neighbours() const;
    /// The rule that does the same to cells that are inverted before the step, after it, or both.
    [[nodiscard]] Transitions inverted(bool before, bool after) const;

    friend bool operator==(const Transitions&, const Transitions&) = default;
};

} // namespace betalife::life
