#include "engine/rules/table/byte_block.hpp"

#include <cstring>

namespace betalife::table {
namespace {

constexpr Word lowest_bit_of_each_byte = 0x0101010101010101;

Word load_run(const State* first) {
    Word run = 0;
    std::memcpy(&run, first, sizeof run);
    return run;
}

/// Each bit of a byte, as the lowest of a byte of its own.
constexpr std::array<Word, 256> spread_bits = [] {
    std::array<Word, 256> all{};
    for (std::size_t byte = 0; byte < all.size(); ++byte) {
        for (int bit = 0; bit < 8; ++bit)
            all[byte] |= Word{byte >> bit & 1} << 8 * bit;
    }
    return all;
}();

/// The inverse of spread_bits.
constexpr Word gathered_bits(Word run) {
    return (run & lowest_bit_of_each_byte) * 0x0102040810204080 >> 56;
}

/// The places of each byte's set bits, lowest first.
constexpr std::array<std::array<std::uint16_t, 8>, 256> set_bits = [] {
    std::array<std::array<std::uint16_t, 8>, 256> all{};
    for (unsigned byte = 0; byte < all.size(); ++byte) {
        for (unsigned bits = byte, count = 0; bits != 0; bits &= bits - 1)
            all[byte][count++] = static_cast<std::uint16_t>(std::countr_zero(bits));
    }
    return all;
}();

// The compilers' own vectors are enough here: 128 bits hold a run, and every processor has those.
using EightBytes [[gnu::vector_size(8)]] = State;
using EightNumbers [[gnu::vector_size(16)]] = std::uint16_t;

/// Reads the inputs of each due run as numbers in this base. A fixed count lets the inner loop be unrolled.
template <std::size_t Count>
void read_numbers(const State* cells, Coord stride, std::span<const std::uint16_t> due, const Coord* inputs,
                  std::uint16_t base, std::uint16_t* numbers) {
    std::array<Coord, Count> offsets;
    std::copy_n(inputs, Count, offsets.begin());
    for (const std::uint16_t run : due) {
        EightNumbers sum{};
        for (const Coord offset : offsets)
            sum = sum * base + __builtin_convertvector(
                                   std::bit_cast<EightBytes>(load_run(cells + run / 8 * stride + run % 8 * 8 + offset)),
                                   EightNumbers);
        std::memcpy(numbers, &sum, sizeof sum);
        numbers += 8;
    }
}

} // namespace

ByteBlock::ByteBlock(LookupPtr lookup) : lookup_(std::move(lookup)) {
    for (const std::vector<Point>& stage : lookup_->stages) {
        std::vector<Coord>& offsets = offsets_.emplace_back();
        for (const Point input : stage)
            offsets.push_back(input.y * stride + input.x);
    }
}

// Where empty space stays empty, the cells count as changes to an empty generation before them.
void ByteBlock::unpack(std::span<const BlockStepper::Plane> planes) {
    for (Coord y = 0; y < side; ++y) {
        std::array<Word, 8> runs{};
        Word occupied = 0;
        for (std::size_t plane = 0; plane < planes.size(); ++plane) {
            const Word row = planes[plane][y];
            occupied |= row;
            for (std::size_t run = 0; run < runs.size() && row != 0; ++run)
                runs[run] |= spread_bits[row >> 8 * run & 0xFF] << plane;
        }
        std::memcpy(&cells_[index_of(0, y)], runs.data(), side);
        Word near = occupied | occupied << 1 | occupied >> 1;
        for (const int shift : {4, 2, 1})
            near |= near >> shift;
        changed_[y + 1] = lookup_->keeps_empty ? static_cast<unsigned>(gathered_bits(near) << 1) : ~0U;
    }
}

void ByteBlock::pack(std::span<BlockStepper::Plane> planes, Rect wanted) const {
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        for (Coord y = wanted.y; y < wanted.bottom(); ++y) {
            Word row = 0;
            for (Coord x = wanted.x / 8 * 8; x < wanted.right(); x += 8)
                row |= gathered_bits(load_run(&cells_[index_of(x, y)]) >> plane) << x;
            planes[plane][y] = row;
        }
    }
}

void ByteBlock::list_due(Rect area) {
    const unsigned columns = (1U << ceil_div(area.right(), 8)) - (1U << area.x / 8);
    std::size_t count = 0;
    for (Coord y = area.y; y < area.bottom(); ++y) {
        const unsigned runs = (changed_[y] | changed_[y + 1] | changed_[y + 2]) >> 1 & columns;
        const EightNumbers listed = std::bit_cast<EightNumbers>(set_bits[runs]) + static_cast<std::uint16_t>(8 * y);
        std::memcpy(&due_[count], &listed, sizeof listed);
        count += spread_bits[runs] * lowest_bit_of_each_byte >> 56; // the number of set bits
    }
    due_count_ = count;
}

void ByteBlock::look_up() {
    constexpr std::array readers = {read_numbers<1>, read_numbers<2>, read_numbers<3>, read_numbers<4>, read_numbers<5>,
                                    read_numbers<6>, read_numbers<7>, read_numbers<8>, read_numbers<9>};
    const std::uint32_t* entries = lookup_->entries.data();
    const std::size_t count = 8 * due_count_;
    const auto find_all = [&]<class Result>(std::array<Result, side * side>& results, bool first) {
        for (std::size_t run = 0; run < count; run += 8) {
            for (std::size_t cell = run; cell < run + 8; ++cell)
                results[cell] = static_cast<Result>(entries[(first ? 0 : places_[cell]) + numbers_[cell]]);
        }
    };
    for (std::size_t stage = 0; stage < offsets_.size(); ++stage) {
        readers.at(offsets_[stage].size() - 1)(&cells_[index_of(0, 0)], stride, std::span(due_).first(due_count_),
                                               offsets_[stage].data(), static_cast<std::uint16_t>(lookup_->states),
                                               numbers_.data());
        if (stage + 1 < offsets_.size())
            find_all(places_, stage == 0);
        else
            find_all(found_, stage == 0);
    }
}

void ByteBlock::step(Rect area, const std::array<Word, 8>& in_world) {
    list_due(area);
    look_up();
    changed_.fill(0);
    for (std::size_t index = 0, count = due_count_; index < count; ++index) {
        const unsigned run = due_[index] % 8;
        const unsigned y = due_[index] / 8;
        State* first = &cells_[index_of(8 * run, y)];
        const Word next = load_run(&found_[8 * index]) & in_world[run];
        const Word change = load_run(first) ^ next;
        std::memcpy(first, &next, sizeof next);
        changed_[y + 1] |=
            (unsigned{(change & 0xFF) != 0} | unsigned{change != 0} << 1 | unsigned{change >> 56 != 0} << 2) << run;
    }
}

void ByteBlock::advance(std::span<BlockStepper::Plane> planes, int generations, Rect wanted, Rect world) {
    std::array<Word, 8> in_world{};
    for (Coord x = std::max<Coord>(world.x, 0); x < std::min(world.right(), side); ++x)
        in_world[x / 8] |= Word{0xFF} << x % 8 * 8;
    unpack(planes);
    // Each generation needs one cell less around `wanted` than the one before.
    for (Coord margin = generations - 1; margin >= 0; --margin)
        step(wanted.grown(margin, margin).clipped(world), in_world);
    pack(planes, wanted);
}

} // namespace betalife::table
