// A column of eight blocks is loaded as it lies in memory, with a block in each lane. Transposing the bytes of the
// eight columns, within each lane, then gives whole rows of 64 cells:
//
//     vector 0: rows 0, 8, 16 ... 56     vector 1: rows 1, 9, 17 ... 57     ...     vector 7: rows 7, 15, 23 ... 63
//
// So the rows above and below a vector's are in the vectors before and after it, and only the first and the last need
// a shift by one lane. Where vectors have fewer than eight lanes, several lie side by side as slices.

#include "engine/analysis/census/square_stepper.hpp"
#include "engine/rules/life/fast_steps.hpp"
#include "engine/rules/life/tiles/tile_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/analysis/census/square_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/rules/life/simd_counting.hpp"

HWY_BEFORE_NAMESPACE();
namespace betalife::HWY_NAMESPACE {

using Tag = hn::CappedTag<Word, SquareStepper::side>;
using Bits = hn::Vec<Tag>;
constexpr std::size_t side = SquareStepper::side;
constexpr std::size_t lanes = hn::MaxLanes(Tag());
constexpr std::size_t slices = side / lanes;
using Slice = std::array<Bits, side>;
using Square = std::array<Slice, slices>;

/// Calls visit(0) to visit(Count - 1) with no loop, so that arrays of vectors can stay in registers.
template <std::size_t Count, class Visit>
HWY_INLINE void unrolled(Visit visit) {
    if constexpr (Count > 0) {
        unrolled<Count - 1>(visit);
        visit(std::integral_constant<std::size_t, Count - 1>());
    }
}

template <int Bytes>
HWY_INLINE void swap_bytes(Slice& slice, Word low_bytes) {
    const Bits low = hn::Set(Tag(), low_bytes);
    unrolled<side>([&](auto index) HWY_ATTR {
        if constexpr ((index & Bytes) == 0) {
            const Bits a = slice[index];
            const Bits b = slice[index + Bytes];
            slice[index] = hn::Or(hn::And(low, a), hn::AndNot(low, hn::ShiftLeft<8 * Bytes>(b)));
            slice[index + Bytes] = hn::Or(hn::And(low, hn::ShiftRight<8 * Bytes>(a)), hn::AndNot(low, b));
        }
    });
}

HWY_INLINE void transpose_bytes(Slice& slice) {
    swap_bytes<4>(slice, 0x0000'0000'FFFF'FFFF);
    swap_bytes<2>(slice, 0x0000'FFFF'0000'FFFF);
    swap_bytes<1>(slice, 0x00FF'00FF'00FF'00FF);
}

HWY_INLINE Square load_rows(const CellBlock* from, Coord pitch) {
    Square rows;
    unrolled<slices>([&](auto slice) HWY_ATTR {
        unrolled<side>([&](auto x) HWY_ATTR { rows[slice][x] = hn::LoadU(Tag(), from + x * pitch + slice * lanes); });
        transpose_bytes(rows[slice]);
    });
    return rows;
}

HWY_INLINE BlockMask bits_of(hn::Mask<Tag> mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Tag(), mask, bytes.data());
    return bytes[0];
}

HWY_INLINE SquareStepper::Result store_inside(Square& rows, const CellBlock* from, CellBlock* to, Coord pitch) {
    alignas(64) static constexpr std::array<Word, side> is_inner = {0, 1, 1, 1, 1, 1, 1, 0};
    BlockMask same = 0;
    BlockMask empty = 0;
    unrolled<slices>([&](auto slice) HWY_ATTR {
        const auto inner = hn::Eq(hn::Load(Tag(), is_inner.data() + slice * lanes), hn::Set(Tag(), 1));
        transpose_bytes(rows[slice]);
        unrolled<SquareStepper::inner_side>([&](auto before) HWY_ATTR {
            const std::size_t x = before + 1;
            const std::size_t at = x * pitch + slice * lanes;
            const Bits blocks = rows[slice][x];
            same |= bits_of(hn::Eq(blocks, hn::LoadU(Tag(), from + at))) << (x * side + slice * lanes);
            empty |= bits_of(hn::Eq(blocks, hn::Zero(Tag()))) << (x * side + slice * lanes);
            hn::BlendedStore(blocks, inner, Tag(), to + at);
        });
    });
    constexpr BlockMask inside = 0x007E'7E7E'7E7E'7E00;
    return {~same & inside, ~empty & inside};
}

/// Moves the lanes by one, towards the last if `Down` is set. The lane that becomes free is taken from `beside`.
template <bool Down>
HWY_INLINE Bits shifted_lanes(Bits own, Bits beside) {
#if HWY_TARGET == HWY_SCALAR
    static_cast<void>(own);
    return beside;
#else
    const hn::RebindToSigned<Tag> places;
    const auto from = hn::And(hn::Iota(places, Down ? lanes - 1 : 1), hn::Set(places, lanes - 1));
    if constexpr (slices > 1) {
        const auto first = hn::FirstN(Tag(), Down ? lanes - 1 : 1);
        own = Down ? hn::IfThenElse(first, own, beside) : hn::IfThenElse(first, beside, own);
    }
    return hn::TableLookupLanes(own, hn::IndicesFromVec(Tag(), from));
#endif
}

/// One generation. next(cell, counts) is the rule, given what the Walker returns.
template <class Walker, class Next>
HWY_INLINE void step_rows(Square& rows, Next next) {
    std::array<Bits, slices> above;
    std::array<Bits, slices> below;
    unrolled<slices>([&](auto slice) HWY_ATTR {
        above[slice] = shifted_lanes<true>(rows[slice].back(), rows[(slice + slices - 1) % slices].back());
        below[slice] = shifted_lanes<false>(rows[slice].front(), rows[(slice + 1) % slices].front());
    });
    unrolled<slices>([&](auto slice) HWY_ATTR {
        Walker walker(above[slice], rows[slice][0]);
        unrolled<side>([&](auto y) HWY_ATTR {
            rows[slice][y] =
                next(rows[slice][y], walker.next(y + 1 < side ? rows[slice][(y + 1) % side] : below[slice]));
        });
    });
}

HWY_FLATTEN SquareStepper::Result advance_conway_square(const CellBlock* from, CellBlock* to, Coord pitch) {
    Square rows = load_rows(from, pitch);
    for (Coord generation = 0; generation < SquareStepper::generations; ++generation) {
        step_rows<TallyWalker<Bits>>(rows,
                                     [](Bits cell, const Tally<Bits>& tally) HWY_ATTR { return conway(cell, tally); });
    }
    return store_inside(rows, from, to, pitch);
}

/// `factors` has the nine of a life::CountPolynomial for even generations, and then those for odd ones. Each is two
/// words: its value for a dead cell, and how that differs for a live one.
HWY_FLATTEN SquareStepper::Result advance_counting_square(const Word* factors, const CellBlock* from, CellBlock* to,
                                                          Coord pitch) {
    Square rows = load_rows(from, pitch);
    for (Coord generation = 0; generation < SquareStepper::generations; ++generation) {
        const Word* now = factors + generation % 2 * 18;
        step_rows<CountWalker<Bits>>(rows, [&](Bits cell, const Count<Bits>& count) HWY_ATTR {
            const auto factor = [&](int term) HWY_ATTR {
                return add_product(hn::Set(Tag(), now[2 * term]), cell, hn::Set(Tag(), now[2 * term + 1]));
            };
            const auto in_ones = [&](int term)
                                     HWY_ATTR { return add_product(factor(term), count.ones, factor(term + 1)); };
            const auto in_twos = [&](int term)
                                     HWY_ATTR { return add_product(in_ones(term), count.twos, in_ones(term + 2)); };
            return add_product(add_product(in_twos(0), count.fours, in_twos(4)), count.eights, factor(8));
        });
    }
    return store_inside(rows, from, to, pitch);
}

/// Any other rule goes by HashLife's stepper, with one for each table of the cycle.
SquareStepper::Result advance_any_square(std::span<const std::unique_ptr<BlockStepper>> cycle, const CellBlock* from,
                                         CellBlock* to, Coord pitch) {
    Square rows = load_rows(from, pitch);
    BlockStepper::Plane plane;
    const auto for_each_row = [&](auto visit) HWY_ATTR {
        for (std::size_t vector = 0; vector < slices * side; ++vector) {
            alignas(64) std::array<Word, lanes> words;
            Bits& bits = rows[vector / side][vector % side];
            hn::Store(bits, Tag(), words.data());
            for (std::size_t lane = 0; lane < lanes; ++lane)
                visit(words[lane], plane[(vector / side * lanes + lane) * side + vector % side]);
            bits = hn::Load(Tag(), words.data());
        }
    };
    for_each_row([](const Word& in_vector, Word& in_plane) { in_plane = in_vector; });
    const int at_once = cycle.size() == 1 ? SquareStepper::generations : 1;
    for (int generation = 0; generation < SquareStepper::generations; generation += at_once)
        cycle[generation % cycle.size()]->advance({&plane, 1}, at_once);
    for_each_row([](Word& in_vector, const Word& in_plane) { in_vector = in_plane; });
    return store_inside(rows, from, to, pitch);
}

Coord count_block_cells(const CellBlock* first, Size size, Coord pitch) {
    Bits counts = hn::Zero(Tag());
    for (Coord x = 0; x < size.width; ++x) {
        for (Coord y = 0; y < size.height; y += lanes)
            counts = hn::Add(counts, hn::PopulationCount(hn::LoadU(Tag(), first + x * pitch + y)));
    }
    return static_cast<Coord>(hn::GetLane(hn::SumOfLanes(Tag(), counts)));
}

} // namespace betalife::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace betalife {

HWY_EXPORT(advance_conway_square);
HWY_EXPORT(advance_counting_square);
HWY_EXPORT(advance_any_square);
HWY_EXPORT(count_block_cells);

namespace {

class ConwaySquareStepper final : public SquareStepper {
public:
    Result advance(const CellBlock* from, CellBlock* to, Coord pitch) override {
        return HWY_DYNAMIC_DISPATCH(advance_conway_square)(from, to, pitch);
    }
};

class CountingSquareStepper final : public SquareStepper {
public:
    CountingSquareStepper(life::Counts even, life::Counts odd) {
        using enum life::CountPolynomial::Factor;
        for (const life::Counts& counts : {even, odd}) {
            for (const auto factor : life::CountPolynomial(counts).factors) {
                factors_.push_back(factor == dead || factor == always ? ~Word{0} : 0);
                factors_.push_back(factor == dead || factor == alive ? ~Word{0} : 0);
            }
        }
    }

    Result advance(const CellBlock* from, CellBlock* to, Coord pitch) override {
        return HWY_DYNAMIC_DISPATCH(advance_counting_square)(factors_.data(), from, to, pitch);
    }

private:
    std::vector<Word> factors_;
};

class AnySquareStepper final : public SquareStepper {
public:
    explicit AnySquareStepper(const SparseRule& rule) {
        for (const life::Transitions& table : rule.cycle())
            cycle_.push_back(life::make_block_stepper(life::circuit_for(table)));
    }

    Result advance(const CellBlock* from, CellBlock* to, Coord pitch) override {
        return HWY_DYNAMIC_DISPATCH(advance_any_square)(cycle_, from, to, pitch);
    }

private:
    std::vector<std::unique_ptr<BlockStepper>> cycle_;
};

} // namespace

Coord count_cells(const CellBlock* first, Size size, Coord pitch) {
    return HWY_DYNAMIC_DISPATCH(count_block_cells)(first, size, pitch);
}

std::unique_ptr<SquareStepper> make_square_stepper(const SparseRule& rule) {
    if (rule.cycle() == std::vector{life::Transitions::conway()})
        return std::make_unique<ConwaySquareStepper>();
    const std::optional<life::Counts> even = rule.cycle().front().counts();
    const std::optional<life::Counts> odd = rule.cycle().back().counts();
    if (even && odd)
        return std::make_unique<CountingSquareStepper>(*even, *odd);
    return std::make_unique<AnySquareStepper>(rule);
}

} // namespace betalife
#endif
