#pragma once

#include "engine/analysis/objects/sparse_rule.hpp"

namespace betalife {

/// 8×8 cells: a byte for each row from the top, with the leftmost cell in its lowest bit.
using CellBlock = Word;
/// A bit for each of 8×8 CellBlocks: a byte for each column from the left, with the top block in its lowest bit.
using BlockMask = Word;

/// Advances a square of 8×8 blocks by eight generations, all in SIMD registers. What lies outside it is unknown, so
/// only its inner 6×6 blocks have a result. It is for one thread.
class SquareStepper {
public:
    static constexpr Coord generations = 8;
    static constexpr Coord block_side = 8;
    static constexpr Coord side = 8;
    static constexpr Coord inner_side = side - 2;

    /// Of the inner blocks.
    struct Result {
        BlockMask changed = 0;
        BlockMask occupied = 0;
    };

    virtual ~SquareStepper() = default;

    /// Both pointers are to the square's top left block, in grids that are stored column by column, `pitch` blocks
    /// apart. The square must be at an even generation.
    virtual Result advance(const CellBlock* from, CellBlock* to, Coord pitch) = 0;
};

std::unique_ptr<SquareStepper> make_square_stepper(const SparseRule& rule);

/// The live cells of a rectangle of blocks in such a grid. Up to seven blocks below it are counted too.
Coord count_cells(const CellBlock* first, Size size, Coord pitch);

} // namespace betalife
