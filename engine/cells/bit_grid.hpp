#pragma once

#include "engine/cells/cell_type.hpp"

#include <bit>
#include <span>
#include <vector>

namespace betalife {

static_assert(std::endian::native == std::endian::little, "packed rows are also addressed as bytes");

using Word = std::uint64_t;
constexpr Coord word_bits = 64;

/// A mask of the lowest `count` bits.
constexpr Word low_bits(Coord count) {
    return count >= word_bits ? ~Word{0} : (Word{1} << count) - 1;
}

/// The `count` bits from `first` on, which are at most a word.
inline Word read_bits(const Word* words, Coord first, Coord count) {
    const Coord shift = first % word_bits;
    words += first / word_bits;
    return (words[0] >> shift | (shift + count > word_bits ? words[1] << (word_bits - shift) : 0)) & low_bits(count);
}

/// The inverse of read_bits(). The rest of `bits` must be 0.
inline void write_bits(Word* words, Coord first, Coord count, Word bits) {
    const Coord shift = first % word_bits;
    words += first / word_bits;
    words[0] = (words[0] & ~(low_bits(count) << shift)) | bits << shift;
    if (shift + count > word_bits)
        words[1] = (words[1] & ~low_bits(shift + count - word_bits)) | bits >> (word_bits - shift);
}

/// Like memcpy, for `count` bits at any bit offsets. Bits are numbered from the lowest of each word.
void copy_bits(const Word* source, Coord source_bit, Word* target, Coord target_bit, Coord count);

/// Discrete cells as bit planes: plane p holds bit p of every cell's state, 64 cells to a word, with the leftmost cell
/// in the lowest bit. The padding bits past a row's end are always zero.
class BitGrid {
public:
    BitGrid() = default;
    explicit BitGrid(Size size, int states = 2) : BitGrid(size, CellType::discrete(states)) {}
    BitGrid(Size size, CellType type);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Coord width() const { return size_.width; }
    [[nodiscard]] Coord height() const { return size_.height; }
    [[nodiscard]] CellType type() const { return type_; }
    [[nodiscard]] int states() const { return type_.states(); }
    [[nodiscard]] int planes() const { return type_.planes(); }
    [[nodiscard]] Coord words_per_row() const { return words_per_row_; }

    [[nodiscard]] std::span<Word> row(Coord y, int plane = 0) {
        return std::span(words_).subspan((plane * size_.height + y) * words_per_row_, words_per_row_);
    }
    [[nodiscard]] std::span<const Word> row(Coord y, int plane = 0) const {
        return std::span(words_).subspan((plane * size_.height + y) * words_per_row_, words_per_row_);
    }

    /// A mask of the cells in word `word` of row `y` whose state is not 0.
    [[nodiscard]] Word occupied(Coord word, Coord y) const {
        Word bits = 0;
        for (int plane = 0; plane < planes(); ++plane)
            bits |= row(y, plane)[word];
        return bits;
    }

    /// Likewise, the cells that count towards the population.
    [[nodiscard]] Word live(Coord word, Coord y) const { return type_.has_marks() ? row(y)[word] : occupied(word, y); }

    /// Copies a row to one byte for each cell, and back. The span is as long as a row, and its states are this grid's.
    void read_states(Coord y, std::span<std::uint8_t> states) const;
    void write_states(Coord y, std::span<const std::uint8_t> states);

    [[nodiscard]] int get(Coord x, Coord y) const {
        int state = 0;
        for (int plane = 0; plane < planes(); ++plane)
            state |= static_cast<int>(row(y, plane)[x / word_bits] >> (x % word_bits) & 1) << plane;
        return state;
    }

    void set(Coord x, Coord y, int state) { fill({x, y}, 1, state); }
    /// Sets `length` cells of one row.
    void fill(Point first, Coord length, int state);
    /// Copies `source`, which has the same states, with its corner at `corner`, dropping what falls outside.
    void paste(const BitGrid& source, Point corner);
    /// Zeroes the padding past each row's end. Call it after writing whole words through row().
    void clear_padding();

    friend bool operator==(const BitGrid&, const BitGrid&) = default;

private:
    Size size_;
    CellType type_;
    Coord words_per_row_ = 0;
    std::vector<Word> words_;
};

/// Calls visit(x, y, state) for each cell that is not in state 0, in reading order.
template <class Visit>
void for_each_occupied(const BitGrid& grid, Visit visit) {
    for (Coord y = 0; y < grid.height(); ++y) {
        for (Coord word = 0; word < grid.words_per_row(); ++word) {
            for (Word bits = grid.occupied(word, y); bits != 0; bits &= bits - 1) {
                const Coord x = word * word_bits + std::countr_zero(bits);
                visit(x, y, grid.get(x, y));
            }
        }
    }
}

} // namespace betalife
