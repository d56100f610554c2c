#pragma once

#include "engine/rules/table/lookup.hpp"

namespace betalife::table {

/// Steps a square of 64×64 cells by a Lookup. It unpacks them to a byte each, and works on runs of eight, one to a
/// machine word. It looks only at the runs beside a change, which in most tables' patterns are few.
class ByteBlock {
public:
    static constexpr Coord side = BlockStepper::side;
    static constexpr Coord runs_in_row = side / 8;

    /// The kernel's arrays. It does a generation a phase at a time, since long, plain loops run far quicker than short,
    /// mixed ones.
    struct Work {
        /// A square of runs, with two spare rows at each end for the neighbours of its first and last cells.
        struct alignas(64) Runs {
            std::array<Word, (side + 4) * runs_in_row> all{};

            [[nodiscard]] Word* row(Coord y) { return &all[(y + 2) * runs_in_row]; }
        };

        /// The cells, and those of the generation before.
        Runs cells, earlier;
        /// For each row, and one more on either side, a bit for each cell in which those differ.
        std::array<Word, side + 2> changes{};
        /// The runs to work out, each as the index of its first cell.
        std::array<std::uint16_t, (side + 1) * runs_in_row> due{};
        /// For each cell of those runs: its number in the present stage, and what the stage before gave.
        std::array<std::uint16_t, side * side> numbers{};
        std::array<std::uint32_t, side * side> places{};
    };

    explicit ByteBlock(LookupPtr lookup) : lookup_(std::move(lookup)) {}

    /// Only the cells in `wanted` are right afterwards; it must be at least `generations` from the square's sides.
    /// Those outside `world` lie past a dead edge.
    void advance(std::span<BlockStepper::Plane> planes, int generations, Rect wanted, Rect world);

private:
    LookupPtr lookup_;
    Work work_;
};

} // namespace betalife::table
