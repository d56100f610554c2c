// The discrete rule in a volume, 64 cells a word.
//
// A task takes a band of rows, small enough for the first-level cache, up through a slab of planes. A band is one run
// of words, so vectors need not care where rows end: masks say which word hands its last bit to which. For each plane:
//
//   1. gather    copy the band's live cells, with one more row above and below
//   2. sum_rows  add each cell to those at its left and right
//   3. count     add the rows above and below; then add the sums of the two planes before, which were kept
//   4. decide    apply the rule to the plane before, whose counts are now whole

#include "engine/base/thread_pool.hpp"
#include "engine/rules/volume/band.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/rules/volume/bits_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/rules/simd_bits.hpp"

HWY_BEFORE_NAMESPACE();
namespace betalife::volume::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
using namespace betalife::HWY_NAMESPACE;

using Tag = hn::CappedTag<Word, 8>;
using Bits = hn::Vec<Tag>;

/// One bit for each cell of a band, with room on both sides for loads that reach past it.
class Layer {
public:
    [[nodiscard]] Word* data() { return words_.data() + 2 * longest_row; }
    [[nodiscard]] HWY_INLINE Bits load(Coord at) const {
        return hn::LoadU(Tag(), words_.data() + 2 * longest_row + at);
    }
    HWY_INLINE void store(Coord at, Bits bits) { hn::StoreU(bits, Tag(), data() + at); }

private:
    static constexpr Coord longest_row = max_volume_side / word_bits;
    alignas(64) std::array<Word, band_words + 5 * longest_row + 8> words_{};
};

/// A number up to 15 for each cell, by its binary digits.
struct Sum {
    Bits ones, twos, fours, eights;
};

struct SumLayers {
    std::array<Layer, 4> digits;

    [[nodiscard]] HWY_INLINE Sum load(Coord at) const {
        return {digits[0].load(at), digits[1].load(at), digits[2].load(at), digits[3].load(at)};
    }
    HWY_INLINE void store(Coord at, const Sum& sum) {
        digits[0].store(at, sum.ones);
        digits[1].store(at, sum.twos);
        digits[2].store(at, sum.fours);
        digits[3].store(at, sum.eights);
    }
};

/// A number up to 3.
struct Pair {
    Bits ones, twos;
};

HWY_INLINE Sum add_pairs(const Pair& a, const Pair& b, const Pair& c) {
    const Bits carry = majority(a.ones, b.ones, c.ones);
    const Bits twos = parity(a.twos, b.twos, c.twos);
    const Bits fours = majority(a.twos, b.twos, c.twos);
    const Bits high = hn::And(carry, twos);
    return {parity(a.ones, b.ones, c.ones), hn::Xor(carry, twos), hn::Xor(fours, high), hn::And(fours, high)};
}

class BandStepper {
public:
    void run(const Band& band) {
        prepare(band);
        const Coord first = band.part.corner.z;
        for (Coord z = first - 1; z <= band.part.top(); ++z) {
            const auto slot = static_cast<std::size_t>((z + 2) % 2);
            gather(band, z, alive_[slot]);
            using enum Neighbourhood;
            if (band.neighbourhood == moore)
                count<moore>(slot);
            else if (band.neighbourhood == faces)
                count<faces>(slot);
            else if (band.neighbourhood == edges)
                count<edges>(slot);
            else
                count<corners>(slot);
            if (z > first)
                decide(band, z - 1, alive_[1 - slot]);
        }
    }

private:
    static HWY_INLINE Coord lanes() { return static_cast<Coord>(hn::Lanes(Tag())); }

    void prepare(const Band& band) {
        const Coord width = band.cells.size().width;
        row_ = ceil_div(width, word_bits);
        words_ = row_ * band.part.size.height;
        last_bit_ = static_cast<int>((width - 1) % word_bits);
        const Word wraps = band.edge == Edge::wrap ? 1 : 0;
        for (Coord start = -row_; start <= words_; start += row_) {
            for (Coord word = 0; word < row_; ++word) {
                const bool first = word == 0;
                const bool last = word == row_ - 1;
                joined_.data()[start + word] = Word{!first} | Word{!last} << 63;
                wrapped_.data()[start + word] = first ? wraps : 0;
                wrapped_last_.data()[start + word] = last ? wraps : 0;
                in_world_.data()[start + word] = low_bits(width - word * word_bits);
            }
        }
    }

    /// Copies the cells in state 1 of `rows` rows from (y, z) on, or zeros if that lies past a dead edge.
    void gather_rows(const Band& band, Coord y, Coord z, Coord rows, Word* HWY_RESTRICT into) const {
        const Size3 size = band.cells.size();
        const std::optional<Coord> row = Axis{0, size.height, band.edge}.resolve(y);
        const std::optional<Coord> plane = Axis{0, size.depth, band.edge}.resolve(z);
        const Coord words = rows * row_;
        if (!row || !plane) {
            std::fill_n(into, words, 0);
            return;
        }
        const BitGrid& bits = band.cells.stacked().bits();
        std::copy_n(bits.row(band.cells.row(*row, *plane)).data(), words, into);
        for (int digit = 1; digit < bits.planes(); ++digit) {
            const Word* higher = bits.row(band.cells.row(*row, *plane), digit).data();
            for (Coord word = 0; word < words; ++word)
                into[word] &= ~higher[word];
        }
    }

    void gather(const Band& band, Coord z, Layer& alive) const {
        const Rect rows = band.part.area();
        gather_rows(band, rows.y - 1, z, 1, alive.data() - row_);
        gather_rows(band, rows.y, z, rows.height, alive.data());
        gather_rows(band, rows.bottom(), z, 1, alive.data() + words_);
    }

    template <bool WithCell>
    HWY_INLINE void sum_rows(const Layer& alive) {
        const Coord row = row_;
        const int last_bit = last_bit_;
        for (Coord at = -round_up(row, lanes()), end = words_ + row; at < end; at += lanes()) {
            const Bits cells = alive.load(at);
            const Bits joined = joined_.load(at);
            const Bits west =
                hn::Or(hn::Or(hn::Add(cells, cells), hn::And(hn::ShiftRight<63>(alive.load(at - 1)), joined)),
                       hn::And(hn::ShiftRightSame(alive.load(at + row - 1), last_bit), wrapped_.load(at)));
            const Bits east =
                hn::Or(hn::Or(hn::ShiftRight<1>(cells), hn::And(hn::ShiftLeft<63>(alive.load(at + 1)), joined)),
                       hn::ShiftLeftSame(hn::And(alive.load(at - row + 1), wrapped_last_.load(at)), last_bit));
            row_ones_.store(at, WithCell ? parity(west, east, cells) : hn::Xor(west, east));
            row_twos_.store(at, WithCell ? majority(west, east, cells) : hn::And(west, east));
        }
    }

    /// Takes in the plane in alive_[slot], and completes the counts of the plane before it.
    template <Neighbourhood Kind>
    void count(std::size_t slot) {
        using enum Neighbourhood;
        const Layer& alive = alive_[slot];
        sum_rows<Kind == moore>(alive);
        SumLayers& two_before = outer_[slot];
        const SumLayers& before = Kind == moore ? outer_[1 - slot] : inner_;
        const Bits zero = hn::Zero(Tag());
        for (Coord at = 0, row = row_, end = words_; at < end; at += lanes()) {
            const auto sides = [&](Coord from) HWY_ATTR { return Pair{row_ones_.load(from), row_twos_.load(from)}; };
            // What this plane adds to the counts in the planes next to it, and to those in itself.
            Sum outer = add_pairs(sides(at - row), Kind == moore ? sides(at) : Pair{zero, zero}, sides(at + row));
            Sum inner{zero, zero, zero, zero};
            if constexpr (Kind == faces || Kind == edges) {
                const Sum cross = add_pairs({alive.load(at - row), zero}, sides(at), {alive.load(at + row), zero});
                inner = Kind == faces ? cross : outer;
                outer = Kind == faces ? Sum{alive.load(at), zero, zero, zero} : cross;
            }
            store_total(at, two_before.load(at), before.load(at), outer);
            two_before.store(at, outer);
            if constexpr (Kind != moore)
                inner_.store(at, inner);
        }
    }

    /// A carry-save adder, and then a ripple of the carries. The total is under 32.
    HWY_INLINE void store_total(Coord at, const Sum& a, const Sum& b, const Sum& c) {
        const Bits carry1 = majority(a.ones, b.ones, c.ones);
        const Bits twos = parity(a.twos, b.twos, c.twos);
        const Bits carry2 = majority(a.twos, b.twos, c.twos);
        const Bits fours = parity(a.fours, b.fours, c.fours);
        const Bits carry4 = majority(a.fours, b.fours, c.fours);
        const Bits eights = parity(a.eights, b.eights, c.eights);
        const Bits ripple2 = hn::And(twos, carry1);
        const Bits ripple4 = majority(fours, carry2, ripple2);
        digits_[0].store(at, parity(a.ones, b.ones, c.ones));
        digits_[1].store(at, hn::Xor(twos, carry1));
        digits_[2].store(at, parity(fours, carry2, ripple2));
        digits_[3].store(at, parity(eights, carry4, ripple4));
        digits_[4].store(at, hn::Or(majority(a.eights, b.eights, c.eights), majority(eights, carry4, ripple4)));
    }

    /// Adds the cells for which `term` holds to those in `earlier`.
    void add_term(Term term, const Layer& alive, const Layer& earlier) {
        // An input that the term ignores is read from the zeros, inverted.
        const auto factor = [&](unsigned input) HWY_ATTR {
            const Layer& own = input < count_digits ? digits_[input] : alive;
            const Layer& layer = (term.mask >> input & 1U) != 0 ? own : zeros_;
            return [&layer, flip = hn::Set(Tag(), Word{term.value >> input & 1U} - 1)](Coord at, Bits product)
                       HWY_ATTR { return hn::And(product, hn::Xor(layer.load(at), flip)); };
        };
        const auto f0 = factor(0);
        const auto f1 = factor(1);
        const auto f2 = factor(2);
        const auto f3 = factor(3);
        const auto f4 = factor(4);
        const auto f5 = factor(5);
        for (Coord at = 0, end = words_; at < end; at += lanes()) {
            const Bits product = f0(at, f1(at, f2(at, f3(at, f4(at, f5(at, in_world_.load(at)))))));
            lives_.store(at, hn::Or(earlier.load(at), product));
        }
    }

    void decide(const Band& band, Coord z, Layer& alive) {
        Layer* lives = &zeros_;
        for (const Term term : band.cover)
            add_term(term, alive, *std::exchange(lives, &lives_));
        const Coord row = band.cells.row(band.part.corner.y, z);
        BitGrid& next = band.next.stacked().bits();
        if (next.states() == 2)
            std::copy_n(lives->data(), words_, next.row(row).data());
        else
            fade(band.cells.stacked().bits(), next, row, alive.data(), lives->data());
    }

    /// Each cell that is not dead and does not survive goes on to its next state, and from the last state to 0.
    void fade(const BitGrid& cells, BitGrid& next, Coord row, const Word* alive, const Word* lives) {
        // The counts have served, so their layers are free.
        Word* HWY_RESTRICT carry = digits_[0].data();
        Word* HWY_RESTRICT kept = digits_[1].data();
        const Coord words = words_;
        std::fill_n(carry, words, 0);
        std::fill_n(kept, words, 0);
        for (int digit = 0; digit < cells.planes(); ++digit) {
            const Word* state = cells.row(row, digit).data();
            const Word in_last = Word{0} - ((cells.states() - 1) >> digit & 1);
            for (Coord word = 0; word < words; ++word) {
                carry[word] |= state[word];
                kept[word] |= state[word] ^ in_last;
            }
        }
        // One is added to the state of a dead cell that is born, and of any other unless it survives.
        for (Coord word = 0; word < words; ++word)
            carry[word] = (lives[word] & ~carry[word]) | (carry[word] & ~(lives[word] & alive[word]));
        for (int digit = 0; digit < cells.planes(); ++digit) {
            const Word* state = cells.row(row, digit).data();
            Word* HWY_RESTRICT result = next.row(row, digit).data();
            for (Coord word = 0; word < words; ++word) {
                result[word] = (state[word] ^ carry[word]) & kept[word];
                carry[word] &= state[word];
            }
        }
    }

    // For each word: bit 0 if the word before it is in its row, and bit 63 if the one after is; bit 0 if it is a row's
    // first word, or its last, and the row wraps; and the bits that are cells.
    Layer joined_, wrapped_, wrapped_last_, in_world_;
    /// These two hold the last two planes, by the parity of z.
    std::array<Layer, 2> alive_;
    std::array<SumLayers, 2> outer_;
    SumLayers inner_;
    Layer row_ones_, row_twos_;
    std::array<Layer, count_digits> digits_;
    Layer lives_, zeros_;
    /// The words in a row and in the band, and the place of a row's last cell in its word.
    Coord row_ = 0;
    Coord words_ = 0;
    int last_bit_ = 0;
};

void step_band(const Band& band) {
    thread_local const std::unique_ptr<BandStepper> stepper = std::make_unique<BandStepper>();
    stepper->run(band);
}

} // namespace betalife::volume::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace betalife::volume {

HWY_EXPORT(step_band);

void step_bits(const Volume& cells, Volume& next, Neighbourhood neighbourhood, std::span<const Term> cover, Edge edge,
               ThreadPool& pool) {
    const Size3 size = cells.size();
    const Coord bands = ceil_div(size.height, band_words / ceil_div(size.width, word_bits));
    const Coord rows = ceil_div(size.height, bands);
    // Each slab sums two planes more than it writes, so slabs are thick. A small volume is not worth waking threads.
    const Coord wanted_tasks = std::min<Coord>(2 * pool.threads(), size.cells() >> 18);
    const Coord planes = std::max<Coord>(16, ceil_div(size.depth, std::max<Coord>(1, ceil_div(wanted_tasks, bands))));
    pool.run(bands * ceil_div(size.depth, planes), [&](std::int64_t task) {
        const Box3 part =
            Box3{{0, task % bands * rows, task / bands * planes}, {size.width, rows, planes}}.clipped(cells.box());
        if (!part.empty())
            HWY_DYNAMIC_DISPATCH(step_band)({cells, next, neighbourhood, cover, edge, part});
    });
}

} // namespace betalife::volume
#endif
