#include "engine/analysis/census/block_plane.hpp"

namespace betalife {
namespace {

constexpr Coord square_side = SquareStepper::side;
constexpr Coord inner_side = SquareStepper::inner_side;
/// The origin lies in the middle of a word of the bits that say what is due, so most soups never cross into another.
constexpr Rect first_stored{-96, -96, 192, 192};

} // namespace

BlockPlane::BlockPlane(const SparseRule& rule) : stepper_(make_square_stepper(rule)) {
    allocate(first_stored);
}

void BlockPlane::allocate(Rect area) {
    stored_ = area;
    pitch_ = area.height + square_side; // not a power of two, which would map all columns to the same cache sets
    cells_ = earlier_ = std::vector<CellBlock>(area.width * pitch_);
    due_ = BitGrid({area.height, area.width});
}

void BlockPlane::clear() {
    if (stored_ != first_stored) {
        allocate(first_stored);
    } else {
        for (Coord x = extent_.x; x < extent_.right(); ++x) {
            std::fill_n(&cells_[index_of({x, extent_.y})], extent_.height, 0);
            std::fill_n(&earlier_[index_of({x, extent_.y})], extent_.height, 0);
        }
        for (Coord x = due_box_.x; x < due_box_.right(); ++x)
            std::fill_n(due_column(x), due_.words_per_row(), 0);
    }
    extent_ = due_box_ = {};
}

void BlockPlane::reserve(Rect area) {
    const Rect needed = area.grown(2 * square_side, 2 * square_side);
    if (needed.x >= stored_.x && needed.y >= stored_.y && needed.right() <= stored_.right() &&
        needed.bottom() <= stored_.bottom())
        return;
    const Rect old = stored_;
    const Coord old_pitch = pitch_;
    const std::array blocks = {std::move(cells_), std::move(earlier_)};
    const BitGrid due = std::move(due_);
    allocate(old.joined(needed.grown(needed.width / 2 + word_bits, needed.height / 2 + word_bits)));
    for (Coord x = 0; x < old.width; ++x) {
        std::copy_n(&blocks[0][x * old_pitch], old.height, &cells_[index_of({old.x + x, old.y})]);
        std::copy_n(&blocks[1][x * old_pitch], old.height, &earlier_[index_of({old.x + x, old.y})]);
    }
    due_.paste(due, {old.y - stored_.y, old.x - stored_.x});
}

void BlockPlane::toggle(Point at, CellBlock cells) {
    if (cells == 0)
        return;
    reserve(Rect::at(at, {1, 1}));
    extent_ = extent_.joined(Rect::at(at, {1, 1}));
    cells_[index_of(at)] ^= cells;
    mark_due(at - Point{1, 1}, BlockMask{1} << (square_side + 1));
}

int BlockPlane::occupied_in(Rect area) const {
    area = area.clipped(extent_);
    int count = 0;
    for (Coord x = area.x; x < area.right(); ++x) {
        const CellBlock* column = &cells_[index_of({x, area.y})];
        for (Coord y = 0; y < area.height; ++y)
            count += column[y] != 0 ? 1 : 0;
    }
    return count;
}

void BlockPlane::mark_due(Point corner, BlockMask changed) {
    changed |= changed << 1 | changed >> 1;
    changed |= changed << square_side | changed >> square_side;
    const Coord y = corner.y - stored_.y;
    const Coord shift = y % word_bits;
    const Coord words = due_.words_per_row();
    Word* column = due_column(corner.x) + y / word_bits;
    for (Coord x = 0; x < square_side; ++x)
        column[x * words] |= (changed >> x * square_side & 0xFF) << shift;
    for (Coord x = 0; x < square_side && shift > word_bits - square_side; ++x)
        column[x * words + 1] |= (changed >> x * square_side & 0xFF) >> (word_bits - shift);
    due_box_ = due_box_.joined(Rect::at(corner, {square_side, square_side}));
}

// Each square starts at the leftmost column with a block that is due, and as high up as takes in more of them.
void BlockPlane::cover_due_blocks() {
    squares_.clear();
    const Coord words = due_.words_per_row();
    const Coord last_word = (due_box_.bottom() - 1 - stored_.y) / word_bits;
    for (Coord x = due_box_.x; x < due_box_.right(); ++x) {
        Word* column = due_column(x);
        for (Coord word = (due_box_.y - stored_.y) / word_bits; word <= last_word; ++word) {
            while (column[word] != 0) {
                const Coord highest = word * word_bits + std::countr_zero(column[word]) - (inner_side - 1);
                Word beside = 0;
                for (Coord next = 0; next < inner_side; ++next)
                    beside |= read_bits(column + next * words, highest, inner_side);
                const Coord y = highest + std::countr_zero(beside);
                for (Coord next = 0; next < inner_side; ++next)
                    write_bits(column + next * words, y, inner_side, 0);
                squares_.push_back({{x - 1, y + stored_.y - 1}, {}});
            }
        }
    }
    due_box_ = {};
}

const std::vector<BlockPlane::Stepped>& BlockPlane::advance() {
    reserve(due_box_);
    cover_due_blocks();
    for (Stepped& square : squares_) {
        const Coord first = index_of(square.corner);
        square.result = stepper_->advance(&cells_[first], &earlier_[first], pitch_);
    }
    std::swap(cells_, earlier_);
    for (const auto& [corner, result] : squares_) {
        if (result.changed != 0)
            mark_due(corner, result.changed);
    }
    extent_ = extent_.joined(due_box_.grown(-1, -1));
    return squares_;
}

Coord BlockPlane::population() const {
    return extent_.empty() ? 0 : count_cells(&cells_[index_of(extent_.corner())], extent_.size(), pitch_);
}

CellList BlockPlane::cells() const {
    constexpr Coord side = SquareStepper::block_side;
    CellList list;
    list.reserve(256);
    std::vector<std::pair<Coord, CellBlock>> occupied(extent_.width);
    for (Coord y = extent_.y; y < extent_.bottom(); ++y) {
        std::size_t count = 0;
        for (Coord x = extent_.x; x < extent_.right(); ++x) {
            occupied[count] = {x * side, cells_[index_of({x, y})]};
            count += occupied[count].second != 0 ? 1 : 0;
        }
        for (Coord row = 0; row < side && count > 0; ++row) {
            for (const auto& [left, cells] : std::span(occupied).first(count)) {
                for (Word bits = cells >> row * side & 0xFF; bits != 0; bits &= bits - 1)
                    list.push_back({left + std::countr_zero(bits), y * side + row});
            }
        }
    }
    return list;
}

} // namespace betalife
