#include "engine/rules/larger/settings.hpp"

#include "engine/base/thread_pool.hpp"

namespace betalife::larger {
namespace {

/// Unsigned, so that differences of sums stay right even if the sums overflow.
using Count = std::uint32_t;

/// A copy of `area`, which may reach past the grid's sides and then wraps or is dead there.
BitGrid cells_around(const BitGrid& world, const Topology& grid, Rect area) {
    BitGrid cells(area.size(), world.states());
    grid.for_each_image(area, [&](Rect, Point shift) { cells.paste(world, shift - area.corner()); });
    return cells;
}

/// A mask of the cells of one word that are in state 1. Fading cells do not count as neighbours.
Word alive_in(const BitGrid& cells, Coord word, Coord y) {
    Word alive = cells.row(y)[word];
    for (int plane = 1; plane < cells.planes(); ++plane)
        alive &= ~cells.row(y, plane)[word];
    return alive;
}

/// Builds the summed-area table of the live cells, under an extra row of zeros. Returns false if no cell is alive.
bool fill_sums(const BitGrid& cells, std::vector<Count>& sums) {
    const Coord stride = cells.words_per_row() * word_bits;
    sums.resize(stride * (cells.height() + 1));
    std::fill_n(sums.begin(), stride, 0);
    Count all = 0;
    for (Coord y = 0; y < cells.height(); ++y) {
        const Count* above = &sums[y * stride];
        Count* row = &sums[(y + 1) * stride];
        Count so_far = 0;
        for (Coord word = 0; word < cells.words_per_row(); ++word, above += word_bits, row += word_bits) {
            const Word alive = alive_in(cells, word, y);
            if (alive == 0) {
                std::transform(above, above + word_bits, row, [so_far](Count sum) { return sum + so_far; });
                continue;
            }
            for (Coord bit = 0; bit < word_bits; ++bit)
                row[bit] = above[bit] + (so_far += alive >> bit & 1);
        }
        all += so_far;
    }
    return all > 0;
}

/// A mask of those of the 64 counts that lie in one of the ranges.
Word within(const Count* counts, std::span<const Settings::Counts> ranges) {
    std::array<std::uint8_t, word_bits> flags{};
    for (const auto [low, high] : ranges) {
        for (Coord bit = 0; bit < word_bits; ++bit)
            flags[bit] |= (static_cast<int>(counts[bit]) >= low) & (static_cast<int>(counts[bit]) <= high);
    }
    // Multiplying by this moves the lowest bit of each of eight bytes into the top byte.
    constexpr Word gather_low_bits = 0x0102040810204080;
    Word bits = 0;
    const auto groups = std::bit_cast<std::array<Word, 8>>(flags);
    for (std::size_t group = 0; group < groups.size(); ++group)
        bits |= (groups[group] * gather_low_bits >> 56) << (8 * group);
    return bits;
}

class SumStepper final : public CpuStepper {
public:
    explicit SumStepper(const Settings& settings)
        : settings_(settings), corners_(settings.corners()), birth_(settings.birth()), survival_(settings.survival()) {}

    void advance(Field& cells, Field& spare, const Topology& grid, Generation generations, ThreadPool& pool) override {
        const Coord side = round_up(std::max(256, 4 * settings_.radius), word_bits);
        const Size tile{2 * side, side};
        const Size tiles = Rect::of(cells.size()).in_blocks(tile).size();
        for (Generation done = 0; done < generations; ++done) {
            pool.run(tiles.area(), [&](Coord index) {
                step_tile(cells.bits(), spare.bits(), grid,
                          Rect{index % tiles.width, index / tiles.width, 1, 1}.in_cells(tile).clipped(
                              Rect::of(cells.size())));
            });
            spare.bits().clear_padding();
            swap(cells, spare);
        }
    }

private:
    /// Writes the next states of 64 cells. Cells that are born or survive go to state 1. Other occupied cells go up one
    /// state, by a bit-sliced increment, and from the last state to 0.
    void write_word(const BitGrid& world, BitGrid& next, Coord word, Coord y, const Count* counts) const {
        const Word occupied = world.occupied(word, y);
        const Word lives =
            (~occupied & within(counts, birth_)) | (alive_in(world, word, y) & within(counts, survival_));
        Word last = ~Word{0};
        for (int plane = 0; plane < world.planes(); ++plane)
            last &= ((settings_.states - 1) >> plane & 1) != 0 ? world.row(y, plane)[word] : ~Word{0};
        Word carry = occupied;
        for (int plane = 0; plane < world.planes(); ++plane) {
            const Word digit = world.row(y, plane)[word];
            next.row(y, plane)[word] = ((digit ^ carry) & ~last & ~lives) | (plane == 0 ? lives : 0);
            carry &= digit;
        }
    }

    void step_tile(const BitGrid& world, BitGrid& next, const Topology& grid, Rect tile) const {
        thread_local std::vector<Count> sums;
        const Coord halo = settings_.radius + 1;
        const Coord words = ceil_div(tile.width, word_bits);
        const BitGrid around =
            cells_around(world, grid, Rect{tile.x, tile.y, words * word_bits, tile.height}.grown(halo, halo));
        const bool any = fill_sums(around, sums);
        const Coord stride = around.words_per_row() * word_bits;
        for (Coord y = 0; y < tile.height; ++y) {
            for (Coord word = 0; word < words; ++word) {
                std::array<Count, word_bits> counts{};
                for (const auto& [offset, sign] : std::span(corners_).first(any ? corners_.size() : 0)) {
                    const Count* at = &sums[(y + halo + 1 + offset.y) * stride + word * word_bits + halo + offset.x];
                    for (int times = std::abs(sign); times > 0; --times) { // baseline x86 has no quick vector multiply
                        for (Coord bit = 0; bit < word_bits; ++bit)
                            counts[bit] += sign > 0 ? at[bit] : -at[bit];
                    }
                }
                write_word(world, next, tile.x / word_bits + word, tile.y + y, counts.data());
            }
        }
    }

    Settings settings_;
    std::vector<Settings::Corner> corners_;
    std::vector<Settings::Counts> birth_;
    std::vector<Settings::Counts> survival_;
};

} // namespace

std::unique_ptr<CpuStepper> make_stepper(const Settings& settings) {
    return std::make_unique<SumStepper>(settings);
}

} // namespace betalife::larger
