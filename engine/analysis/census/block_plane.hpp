#pragma once

#include "engine/analysis/census/square_stepper.hpp"

namespace betalife {

/// The infinite plane as a grid of CellBlocks, in which only what has changed is stepped.
///
/// A pass is eight generations, in which a change reaches at most the next block. So a pass is due only for the blocks
/// that the last one changed, and their neighbours. Those are covered with as few squares as a greedy search finds,
/// wherever they lie: one square follows a glider, and ash with periods that divide 8 costs nothing.
class BlockPlane {
public:
    /// A square that was stepped, by its top left block.
    struct Stepped {
        Point corner;
        SquareStepper::Result result;
    };

    explicit BlockPlane(const SparseRule& rule);

    void clear();
    /// The block at these coordinates, which count blocks.
    [[nodiscard]] CellBlock block(Point at) const { return extent_.contains(at) ? cells_[index_of(at)] : 0; }
    /// Flips the cells that are set in `cells`.
    void toggle(Point at, CellBlock cells);
    /// How many of the blocks in `area` are not empty.
    [[nodiscard]] int occupied_in(Rect area) const;

    /// Runs one pass, and returns the squares that it stepped.
    const std::vector<Stepped>& advance();
    /// True if the next pass would change nothing.
    [[nodiscard]] bool still() const { return due_box_.empty(); }
    /// The blocks outside this are empty.
    [[nodiscard]] Rect extent() const { return extent_; }

    [[nodiscard]] Coord population() const;
    [[nodiscard]] CellList cells() const;

private:
    [[nodiscard]] Coord index_of(Point at) const { return (at.x - stored_.x) * pitch_ + at.y - stored_.y; }
    [[nodiscard]] Word* due_column(Coord x) { return due_.row(x - stored_.x).data(); }
    /// Makes room for squares anywhere over these blocks.
    void reserve(Rect area);
    void allocate(Rect area);
    /// Makes the blocks due that are set in `changed`, and their neighbours. None of those set may be on its rim.
    void mark_due(Point corner, BlockMask changed);
    void cover_due_blocks();

    std::unique_ptr<SquareStepper> stepper_;
    /// The blocks that there is room for, column by column.
    Rect stored_;
    Coord pitch_ = 0;
    /// The present pass and the one before, which differ only in blocks that are due.
    std::vector<CellBlock> cells_;
    std::vector<CellBlock> earlier_;
    Rect extent_;
    /// A bit for each block that is due, with a row for each column of blocks.
    BitGrid due_;
    Rect due_box_;
    std::vector<Stepped> squares_;
};

} // namespace betalife
