#include "engine/cells/bit_grid.hpp"

#include <cstring>

namespace betalife {

void copy_bits(const Word* source, Coord source_bit, Word* target, Coord target_bit, Coord count) {
    while (count > 0) {
        const Coord from = source_bit % word_bits;
        const Coord to = target_bit % word_bits;
        if (to == 0 && count >= word_bits) { // whole words, in a loop that vectorises
            const Word* first = source + source_bit / word_bits;
            Word* result = target + target_bit / word_bits;
            const Coord words = count / word_bits;
            if (from == 0)
                std::copy_n(first, words, result);
            for (Coord word = 0; word < words && from != 0; ++word)
                result[word] = first[word] >> from | first[word + 1] << (word_bits - from);
            source_bit += words * word_bits;
            target_bit += words * word_bits;
            count %= word_bits;
            continue;
        }
        const Coord length = std::min(count, word_bits - to);
        write_bits(target, target_bit, length, read_bits(source, source_bit, length));
        source_bit += length;
        target_bit += length;
        count -= length;
    }
}

BitGrid::BitGrid(Size size, CellType type)
    : size_(size), type_(type), words_per_row_(ceil_div(size.width, word_bits)),
      words_(words_per_row_ * size.height * planes()) {}

void BitGrid::fill(Point first, Coord length, int state) {
    const Coord end = first.x + length;
    for (int plane = 0; plane < planes(); ++plane) {
        const std::span<Word> words = row(first.y, plane);
        for (Coord x = first.x; x < end; x += word_bits - x % word_bits) {
            const Word mask = low_bits(end - x) << (x % word_bits);
            Word& word = words[x / word_bits];
            word = (state >> plane & 1) != 0 ? word | mask : word & ~mask;
        }
    }
}

void BitGrid::paste(const BitGrid& source, Point corner) {
    const Rect area = Rect::at(corner, source.size()).clipped(Rect::of(size_));
    for (int plane = 0; plane < planes(); ++plane) {
        for (Coord y = area.y; y < area.bottom(); ++y)
            copy_bits(source.row(y - corner.y, plane).data(), area.x - corner.x, row(y, plane).data(), area.x,
                      area.width);
    }
}

void BitGrid::clear_padding() {
    const Coord used = size_.width % word_bits;
    for (int plane = 0; plane < planes() && used != 0; ++plane) {
        for (Coord y = 0; y < size_.height; ++y)
            row(y, plane).back() &= low_bits(used);
    }
}

constexpr Word low_bit_of_bytes = 0x0101010101010101;

// Both go eight cells at a time: a multiplication spreads the bits of a byte over the bytes of a word, or gathers them.
void BitGrid::read_states(Coord y, std::span<std::uint8_t> states) const {
    const auto eight_from = [&](Coord x) {
        Word eight = 0;
        for (int plane = 0; plane < planes(); ++plane) {
            const Word bits = row(y, plane)[x / word_bits] >> (x % word_bits) & 0xFF;
            eight |= (((bits * low_bit_of_bytes & 0x8040201008040201) + 0x7F7F7F7F7F7F7F7F) >> 7 & low_bit_of_bytes)
                     << plane;
        }
        return eight;
    };
    for (Coord x = 0; x < width(); x += 8) {
        const Word eight = eight_from(x);
        if (x + 8 <= width())
            std::memcpy(&states[x], &eight, 8);
        else
            std::memcpy(&states[x], &eight, width() - x);
    }
}

void BitGrid::write_states(Coord y, std::span<const std::uint8_t> states) {
    for (int plane = 0; plane < planes(); ++plane) {
        auto* bytes = reinterpret_cast<std::uint8_t*>(row(y, plane).data());
        for (Coord x = 0; x < width(); x += 8) {
            Word eight = 0;
            if (x + 8 <= width())
                std::memcpy(&eight, &states[x], 8);
            else
                std::memcpy(&eight, &states[x], width() - x);
            bytes[x / 8] = static_cast<std::uint8_t>((eight >> plane & low_bit_of_bytes) * 0x0102040810204080 >> 56);
        }
    }
}

} // namespace betalife
