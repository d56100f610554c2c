// The discrete rule in a volume, 64 cells a word.
//
// A band of rows, small enough for the first-level cache, is taken up through a slab of planes. A band is one run
// of words, so vectors need not care where rows end: masks say which word hands its last bit to which. For each plane:
//
//   1. gather    copy the band's live cells, with one more row above and below
//   2. sum_rows  add each cell to those at its left and right
//   3. count     for the plane before, add those sums across three planes, and then across three rows
//   4. decide    apply the rule to those counts

#include "engine/base/thread_pool.hpp"
#include "engine/rules/volume/band.hpp"

#include <atomic>
#include <vector>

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

    /// GCC would copy the whole struct through memory, in halves of vectors.
    HWY_INLINE void assign(const Sum& other) {
        ones = other.ones;
        twos = other.twos;
        fours = other.fours;
        eights = other.eights;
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

/// Of two vectors that lie `stride` words apart, gives the one that starts `words` into the first.
class LaneShift {
public:
    HWY_INLINE LaneShift(Coord words, Coord stride)
        : from_second_(hn::FirstN(Tag(), words)), order_(order(words, stride)) {}

    HWY_INLINE Sum operator()(const Sum& a, const Sum& b) const {
        return {shift(a.ones, b.ones), shift(a.twos, b.twos), shift(a.fours, b.fours), shift(a.eights, b.eights)};
    }

private:
    using Order = decltype(hn::IndicesFromVec(Tag(), Bits()));

    static HWY_INLINE Order order(Coord words, Coord stride) {
        std::array<Word, 8> lanes{};
        for (Coord lane = 0; lane < stride; ++lane)
            lanes[lane] = lane + words - (lane + words < stride ? 0 : stride);
        return hn::SetTableIndices(Tag(), lanes.data());
    }

    [[nodiscard]] HWY_INLINE Bits shift(Bits a, Bits b) const {
        return hn::TableLookupLanes(hn::IfThenElse(from_second_, b, a), order_);
    }

    hn::Mask<Tag> from_second_;
    Order order_;
};

/// A band's live cells in one plane, and their sums along the rows.
struct BandPlane {
    Layer alive, ones, twos;

    [[nodiscard]] HWY_INLINE Pair sides(Coord at) const { return {ones.load(at), twos.load(at)}; }
};

class BandStepper {
public:
    void run(const Band& band) {
        prepare(band);
        using enum Neighbourhood;
        if (band.neighbourhood == moore)
            run_planes<moore>(band);
        else if (band.neighbourhood == faces)
            run_planes<faces>(band);
        else if (band.neighbourhood == edges)
            run_planes<edges>(band);
        else
            run_planes<corners>(band);
    }

private:
    /// A term's inputs and, if rows have padding, the bits that are cells.
    using Factors = std::array<const Word*, rule_inputs + 1>;

    static HWY_INLINE Coord lanes() { return static_cast<Coord>(hn::Lanes(Tag())); }

    /// The words from one vector to the next on a walk down the rows: a row, or all the rows that fit in a vector.
    [[nodiscard]] HWY_INLINE Coord stride() const { return row_ * std::max<Coord>(lanes() / row_, 1); }

    template <Neighbourhood Kind>
    void run_planes(const Band& band) {
        const auto plane = [&](Coord z) -> BandPlane& { return planes_[(z + 3) % 3]; };
        for (Coord z = band.part.corner.z - 2; z < band.part.top(); ++z) {
            gather(band, z + 1, plane(z + 1).alive);
            sum_rows<Kind == Neighbourhood::moore>(plane(z + 1));
            if (z < band.part.corner.z)
                continue;
            count<Kind>(plane(z - 1), plane(z), plane(z + 1));
            decide(band, z, plane(z).alive);
        }
    }

    void prepare(const Band& band) {
        const Coord width = band.cells.size().width;
        row_ = ceil_div(width, word_bits);
        words_ = row_ * band.part.size.height;
        last_bit_ = static_cast<int>((width - 1) % word_bits);
        const Word wraps = band.edge == Edge::wrap ? 1 : 0;
        padded_ = width % word_bits != 0;
        for (Coord start = 0; start < std::max(padded_ ? words_ : 0, row_ + lanes()); start += row_) {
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

    // This and count() walk down the rows, so that what does not change stays in registers. A vector that reaches past
    // its row's end works on the start of the next row, and rightly.
    template <bool WithCell>
    HWY_INLINE void sum_rows(BandPlane& plane) {
        const Coord row = row_;
        const int last_bit = last_bit_;
        const Layer& alive = plane.alive;
        for (Coord column = 0; column < row; column += lanes()) {
            const Bits joined = joined_.load(column);
            const Bits wrapped = wrapped_.load(column);
            const Bits wrapped_last = wrapped_last_.load(column);
            for (Coord at = column - row, end = words_ + row, step = stride(); at < end; at += step) {
                const Bits cells = alive.load(at);
                const Bits west =
                    hn::Or(hn::Or(hn::Add(cells, cells), hn::And(hn::ShiftRight<63>(alive.load(at - 1)), joined)),
                           hn::And(hn::ShiftRightSame(alive.load(at + row - 1), last_bit), wrapped));
                const Bits east =
                    hn::Or(hn::Or(hn::ShiftRight<1>(cells), hn::And(hn::ShiftLeft<63>(alive.load(at + 1)), joined)),
                           hn::ShiftLeftSame(hn::And(alive.load(at - row + 1), wrapped_last), last_bit));
                plane.ones.store(at, WithCell ? parity(west, east, cells) : hn::Xor(west, east));
                plane.twos.store(at, WithCell ? majority(west, east, cells) : hn::And(west, east));
            }
        }
    }

    template <Neighbourhood Kind>
    void count(const BandPlane& below, const BandPlane& own, const BandPlane& above) {
        using enum Neighbourhood;
        const Bits zero = hn::Zero(Tag());
        // What a row and those above and below it add to the counts of the rows next to it, and to its own.
        const auto sums_at = [&](Coord at, Sum& outer, Sum& inner) HWY_ATTR {
            // Not const, since GCC 12 would then keep them in memory.
            Sum square = add_pairs(below.sides(at),
                                   {Kind == moore ? own.ones.load(at) : zero, Kind == moore ? own.twos.load(at) : zero},
                                   above.sides(at));
            Sum cross = add_pairs({below.alive.load(at), zero}, own.sides(at), {above.alive.load(at), zero});
            if constexpr (Kind == faces)
                outer.assign({own.alive.load(at), zero, zero, zero});
            else
                outer.assign(Kind == edges ? cross : square);
            if constexpr (Kind == corners)
                inner.assign({zero, zero, zero, zero});
            else
                inner.assign(Kind == faces ? cross : square);
        };
        if (stride() > row_)
            count_short_rows(sums_at);
        else
            count_long_rows(sums_at);
    }

    template <class SumsAt>
    HWY_INLINE void count_long_rows(const SumsAt& sums_at) {
        for (Coord column = 0, row = row_, end = words_; column < row; column += lanes()) {
            Sum before{};
            Sum outer{};
            Sum inner{};
            sums_at(column - row, before, inner);
            sums_at(column, outer, inner);
            for (Coord at = column; at < end; at += row) {
                Sum after{};
                Sum next_inner{};
                sums_at(at + row, after, next_inner);
                store_total(at, before, inner, after);
                before.assign(outer);
                outer.assign(after);
                inner.assign(next_inner);
            }
        }
    }

    /// Where a vector holds several rows, its lanes are moved by a row, which is faster than loads that straddle cache
    /// lines. Lanes past its last whole row come out wrong, and the next vector writes over them.
    template <class SumsAt>
    HWY_INLINE void count_short_rows(const SumsAt& sums_at) {
        const Coord step = stride();
        const LaneShift back(step - row_, step);
        const LaneShift on(row_, step);
        Sum before{};
        Sum outer{};
        Sum inner{};
        sums_at(-step, before, inner);
        sums_at(0, outer, inner);
        for (Coord at = 0, end = words_; at < end; at += step) {
            Sum after{};
            Sum next_inner{};
            sums_at(at + step, after, next_inner);
            store_total(at, back(before, outer), inner, on(outer, after));
            before.assign(outer);
            outer.assign(after);
            inner.assign(next_inner);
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

    /// Writes the cells of `earlier`, and those that are set in the first `Plain` factors and in none of the next
    /// `Inverted`.
    template <std::size_t Plain, std::size_t Inverted>
    void add_product_of(const Factors& given, const Word* earlier, Word* result) {
        const Factors factors = given; // so that the stores cannot be thought to change them
        constexpr std::size_t all = std::min(Plain + Inverted, std::tuple_size_v<Factors>);
#pragma GCC unroll 2
        for (Coord at = 0, end = words_; at < end; at += lanes()) {
            Bits product = hn::Set(Tag(), ~Word{0});
#pragma GCC unroll 7
            for (std::size_t index = 0; index != all; ++index) {
                const Bits factor = hn::LoadU(Tag(), factors[index] + at);
                product = index < Plain ? hn::And(factor, product) : hn::AndNot(factor, product);
            }
            hn::StoreU(hn::Or(hn::LoadU(Tag(), earlier + at), product), Tag(), result + at);
        }
    }

    template <std::size_t... Index>
    static constexpr auto product_loops(std::index_sequence<Index...> /*all*/) {
        return std::array{&BandStepper::add_product_of<Index / 8, Index % 8>...};
    }

    void add_term(Term term, Layer& alive, const Word* earlier, Word* result) {
        Factors factors{in_world_.data()};
        std::size_t count = padded_ ? 1 : 0;
        const auto add_factors = [&](unsigned inputs) {
            for (; inputs != 0; inputs &= inputs - 1) {
                const unsigned input = std::countr_zero(inputs);
                factors[count++] = (input < count_digits ? digits_[input] : alive).data();
            }
        };
        add_factors(term.value);
        const std::size_t plain = count;
        add_factors(term.mask & ~term.value);
        static constexpr auto loops = product_loops(std::make_index_sequence<64>());
        (this->*loops[8 * plain + count - plain])(factors, earlier, result);
    }

    void decide(const Band& band, Coord z, Layer& alive) {
        const Coord row = band.cells.row(band.part.corner.y, z);
        BitGrid& next = band.next.stacked().bits();
        // If the band is whole vectors, the last term's result can go straight to its place.
        const bool direct = next.states() == 2 && words_ % lanes() == 0 && !band.cover.empty();
        const Word* lives = zeros_.data();
        for (const Term& term : band.cover) {
            add_term(term, alive, lives, direct && &term == &band.cover.back() ? next.row(row).data() : lives_.data());
            lives = lives_.data();
        }
        if (next.states() > 2)
            fade(band.cells.stacked().bits(), next, row, alive.data(), lives);
        else if (!direct)
            std::copy_n(lives, words_, next.row(row).data());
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
    /// The last three planes, by z modulo 3.
    std::array<BandPlane, 3> planes_;
    std::array<Layer, count_digits> digits_;
    Layer lives_, zeros_;
    /// The words in a row and in the band, and the place of a row's last cell in its word.
    Coord row_ = 0;
    Coord words_ = 0;
    int last_bit_ = 0;
    bool padded_ = false;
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
    // Each thread starts on a slab of its own, so that it tends to get the planes that are still in its cache, and then
    // helps with the others. A small volume is not worth waking threads.
    const Coord slabs = std::clamp<Coord>(std::min(size.cells() >> 19, size.depth / 4), 1, pool.threads());
    // A piece sums two planes more than it writes, so pieces are thick.
    const Coord layers = ceil_div(size.depth, slabs * 64);
    const Coord planes = ceil_div(size.depth, slabs * layers);
    std::vector<std::atomic<Coord>> pieces_taken(slabs);
    pool.run(slabs, [&](std::int64_t own) {
        for (Coord turn = 0; turn < slabs; ++turn) {
            const Coord slab = (own + turn) % slabs;
            for (Coord piece = pieces_taken[slab]++; piece < bands * layers; piece = pieces_taken[slab]++) {
                const Point3 corner{0, piece % bands * rows, (slab * layers + piece / bands) * planes};
                if (const Box3 part = Box3{corner, {size.width, rows, planes}}.clipped(cells.box()); !part.empty())
                    HWY_DYNAMIC_DISPATCH(step_band)({cells, next, neighbourhood, cover, edge, part});
            }
        }
    });
}

} // namespace betalife::volume
#endif
