#include "engine/rules/life/tiles/tile_kernel.hpp"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/rules/life/tiles/tile_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/rules/life/simd_counting.hpp"

HWY_BEFORE_NAMESPACE();
namespace betalife::life::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
using namespace betalife::HWY_NAMESPACE;

using Tag = hn::CappedTag<Word, TileGroup::lanes>;
using Bits = hn::Vec<Tag>;

HWY_INLINE Coord lanes() {
    return static_cast<Coord>(hn::Lanes(Tag()));
}

HWY_INLINE Bits load(const Word* at) {
    return hn::Load(Tag(), at);
}

/// Calls finish(offset, cell, counts) for each vector of rows [first, end), with what the Walker returns.
template <class Walker, class Finish>
HWY_INLINE void count_neighbours(const TileGroup::Plane& cells, Coord first, Coord end, Finish finish) {
    const Word* top = cells.row(0);
    for (Coord column = 0; column < TileGroup::lanes; column += lanes()) {
        Bits cell = load(cells.row(first) + column);
        Walker walker(load(cells.row(first - 1) + column), cell);
        const auto step_row = [&](Coord offset) HWY_ATTR {
            const Bits below = load(top + offset + TileGroup::lanes);
            finish(offset, cell, walker.next(below));
            cell = below;
        };
        // Unrolled by hand, so that two rows take turns in their registers. The compiler's own unrolling copies values
        // between registers instead.
        for (Coord offset = first * TileGroup::lanes + column; offset < end * TileGroup::lanes;
             offset += 2 * TileGroup::lanes) {
            step_row(offset);
            step_row(offset + TileGroup::lanes);
        }
    }
}

HWY_FLATTEN void step_conway(const TileGroup::Plane& cells, TileGroup::Plane& next, Coord first, Coord end) {
    Word* HWY_RESTRICT result = next.row(0);
    count_neighbours<TallyWalker<Bits>>(cells, first, end,
                                        [&](Coord offset, Bits cell, const Tally<Bits>& tally)
                                            HWY_ATTR { hn::Store(conway(cell, tally), Tag(), result + offset); });
}

HWY_FLATTEN void step_counting(const CountPolynomial& rule, const TileGroup::Plane& cells, TileGroup::Plane& next,
                               Coord first, Coord end) {
    Word* HWY_RESTRICT result = next.row(0);
    // Each Factor is a pointer to a plane that holds its value, so choosing a factor costs a load and no arithmetic.
    thread_local TileGroup::Plane dead;
    static const TileGroup::Plane nothing;
    static const TileGroup::Plane everything = [] {
        TileGroup::Plane full;
        full.storage.fill(~Word{0});
        return full;
    }();
    const std::array<const Word*, 4> planes = {nothing.row(0), cells.row(0), dead.row(0), everything.row(0)};
    std::array<const Word*, 9> factors{};
    for (std::size_t term = 0; term < factors.size(); ++term)
        factors[term] = planes[static_cast<std::size_t>(rule.factors[term])];
    Word* not_cells = dead.row(0);
    count_neighbours<CountWalker<Bits>>(
        cells, first, end, [&](Coord offset, Bits cell, const Count<Bits>& count) HWY_ATTR {
            hn::Store(hn::Not(cell), Tag(), not_cells + offset);
            const auto in_ones = [&](int term) HWY_ATTR {
                return add_product(load(factors[term] + offset), count.ones, load(factors[term + 1] + offset));
            };
            const auto in_twos = [&](int term)
                                     HWY_ATTR { return add_product(in_ones(term), count.twos, in_ones(term + 2)); };
            hn::Store(
                add_product(add_product(in_twos(0), count.fours, in_twos(4)), count.eights, load(factors[8] + offset)),
                Tag(), result + offset);
        });
}

using Strip = TileGroup::Strip;

/// Stores value(offset) in each vector of a strip's worth of words.
template <class Value>
HWY_INLINE void fill_strip(Word* result, Value value) {
#pragma GCC unroll 16
    for (Coord offset = 0; offset < Strip::rows * TileGroup::lanes; offset += lanes())
        hn::Store(value(offset), Tag(), result + offset);
}

HWY_INLINE void copy_strip(const Word* from, Word* to) {
    fill_strip(to, [from](Coord offset) HWY_ATTR { return load(from + offset); });
}

HWY_INLINE void fill_tally(const TileGroup::Plane& alive, Coord top, Strip* wires) {
    count_neighbours<TallyWalker<Bits>>(alive, top, top + Strip::rows,
                                        [=](Coord offset, Bits, const Tally<Bits>& tally) HWY_ATTR {
                                            const Coord at = offset - top * TileGroup::lanes;
                                            hn::Store(tally.ones_odd, Tag(), wires[0].words.data() + at);
                                            hn::Store(tally.ones_mixed, Tag(), wires[1].words.data() + at);
                                            hn::Store(tally.twos_odd, Tag(), wires[2].words.data() + at);
                                            hn::Store(tally.twos_mixed, Tag(), wires[3].words.data() + at);
                                        });
}

HWY_INLINE void fill_neighbours(const TileGroup::Plane& alive, Coord top, Strip* neighbours) {
    for (const Point step : neighbour_offsets) {
        const Word* from = alive.row(top + step.y);
        Word* to = (neighbours++)->words.data();
        if (step.x < 0)
            fill_strip(to, [from](Coord offset) HWY_ATTR { return hn::ShiftLeft<1>(load(from + offset)); });
        else if (step.x > 0)
            fill_strip(to, [from](Coord offset) HWY_ATTR { return hn::ShiftRight<1>(load(from + offset)); });
        else
            copy_strip(from, to);
    }
}

HWY_INLINE void run_instruction(const GateProgram::Instruction& instruction, Strip* slots) {
    const auto operand = [&](int index) HWY_ATTR { return slots[instruction.operands[index]].words.data(); };
    const auto apply = [to = slots[instruction.result].words.data(), a = operand(0), b = operand(1),
                        c = operand(2)](auto combine) HWY_ATTR {
        fill_strip(to, [=](Coord offset)
                           HWY_ATTR { return combine(load(a + offset), load(b + offset), load(c + offset)); });
    };
    switch (instruction.operation) {
    case GateProgram::Operation::bit_and:
        return apply([](Bits a, Bits b, Bits) HWY_ATTR { return hn::And(a, b); });
    case GateProgram::Operation::bit_or:
        return apply([](Bits a, Bits b, Bits) HWY_ATTR { return hn::Or(a, b); });
    case GateProgram::Operation::bit_xor:
        return apply([](Bits a, Bits b, Bits) HWY_ATTR { return hn::Xor(a, b); });
    case GateProgram::Operation::and_not:
        return apply([](Bits a, Bits b, Bits) HWY_ATTR { return hn::AndNot(b, a); });
    case GateProgram::Operation::add_product:
        return apply([](Bits a, Bits b, Bits c) HWY_ATTR { return add_product(a, b, c); });
    case GateProgram::Operation::choose:
        return apply([](Bits a, Bits b, Bits c) HWY_ATTR { return add_product(a, hn::Xor(a, b), c); });
    }
}

// Each instruction runs over a whole strip, so the overhead of interpreting is small.
HWY_FLATTEN void step_circuit(const GateProgram& program, const TileGroup::Plane* cells, TileGroup::Plane* next,
                              Strip* slots, Coord first, Coord end) {
    const auto planes = std::ssize(program.outputs);
    thread_local TileGroup::Plane in_state_one;
    for (Coord top = 0; planes > 1 && top < TileGroup::rows; top += Strip::rows) {
        Word* alive = in_state_one.row(top);
        for (Coord plane = 1; plane < planes; ++plane)
            fill_strip(alive,
                       [higher = cells[plane].row(top), so_far = plane == 1 ? cells[0].row(top) : alive](Coord offset)
                           HWY_ATTR { return hn::AndNot(load(higher + offset), load(so_far + offset)); });
    }
    const TileGroup::Plane& alive = planes == 1 ? cells[0] : in_state_one;
    for (Coord row = first; row < end; row += Strip::rows) {
        const Coord top = std::min(row, end - Strip::rows); // the last strip overlaps the one before
        copy_strip(alive.row(top), slots[Circuit::alive].words.data());
        for (Coord plane = 0; plane < planes; ++plane)
            copy_strip(cells[plane].row(top), slots[Circuit::first_plane + plane].words.data());
        if (program.reads_tally)
            fill_tally(alive, top, slots + Circuit::first_tally);
        if (program.reads_neighbours)
            fill_neighbours(alive, top, slots + Circuit::first_neighbour);
        for (const GateProgram::Instruction& instruction : program.instructions)
            run_instruction(instruction, slots);
        for (Coord plane = 0; plane < planes; ++plane)
            copy_strip(slots[program.outputs[plane]].words.data(), next[plane].row(top));
    }
}

constexpr Coord inside_bytes = TileGroup::inside.width / 8;

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE Bits spread(Bits packed) {
    return packed;
}

HWY_INLINE Bits packed_insides(Bits tiles) {
    return hn::ShiftRight<TileGroup::rim>(tiles);
}
#else
// In the world, adjacent tiles begin 6 bytes apart; in a Plane, each has 8 bytes. spread() expands the first layout to
// the second, and packed_insides() drops the rims to get it back. Byte shuffles work only within 128-bit blocks (two
// tiles, 12 bytes of the world), so a shuffle of 32-bit lanes moves the data between blocks.
using Quads = hn::Repartition<std::uint32_t, Tag>;
using Bytes = hn::Repartition<std::uint8_t, Tag>;

HWY_INLINE Bits spread(Bits packed) {
    alignas(64) static constexpr std::array<std::int32_t, 16> quads = {0, 1, 2, 3, 3, 4,  5,  6,
                                                                       6, 7, 8, 9, 9, 10, 11, 12};
    alignas(16) static constexpr std::array<std::uint8_t, 16> bytes = {0, 1, 2, 3, 4,  5,  6,  7,
                                                                       6, 7, 8, 9, 10, 11, 12, 13};
    const auto blocks = hn::TableLookupLanes(hn::BitCast(Quads(), packed), hn::SetTableIndices(Quads(), quads.data()));
    return hn::BitCast(Tag(),
                       hn::TableLookupBytes(hn::BitCast(Bytes(), blocks), hn::LoadDup128(Bytes(), bytes.data())));
}

HWY_INLINE Bits packed_insides(Bits tiles) {
    alignas(16) static constexpr std::array<std::uint8_t, 16> bytes = {1, 2, 3, 4, 5, 6, 9, 10, 11, 12, 13, 14};
    alignas(64) static constexpr std::array<std::int32_t, 16> quads = {0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14};
    const auto blocks =
        hn::BitCast(Quads(), hn::TableLookupBytes(hn::BitCast(Bytes(), tiles), hn::LoadDup128(Bytes(), bytes.data())));
    const hn::RebindToSigned<Quads> places;
    const auto within =
        hn::And(hn::Load(places, quads.data()), hn::Set(places, static_cast<std::int32_t>(hn::Lanes(places)) - 1));
    return hn::BitCast(Tag(), hn::TableLookupLanes(blocks, hn::IndicesFromVec(Quads(), within)));
}
#endif

void load_adjacent(const char* corner, Coord stride, TileGroup::Plane& tiles, Coord first, Coord end) {
    for (Coord row = first; row < end; ++row) {
        // The next tiles to the right will need this line, and the processor does not foresee a walk down the rows.
        __builtin_prefetch(corner + (row - first) * stride + 112, 0, 2);
        for (Coord column = 0; column < TileGroup::lanes; column += lanes()) {
            const Bits packed = hn::LoadU(
                Tag(), reinterpret_cast<const Word*>(corner + (row - first) * stride + column * inside_bytes));
            hn::Store(spread(packed), Tag(), tiles.row(row) + column);
        }
    }
}

void store_adjacent(const TileGroup::Plane& tiles, char* corner, Coord stride) {
    constexpr Coord row_bytes = TileGroup::lanes * sizeof(Word);
    alignas(64) std::array<char, TileGroup::inside.height * row_bytes>
        packed; // NOLINT(*-member-init): all that is read is written
    for (Coord row = 0; row < TileGroup::inside.height; ++row) {
        for (Coord column = 0; column < TileGroup::lanes; column += lanes())
            hn::StoreU(packed_insides(load(tiles.row(TileGroup::rim + row) + column)), Tag(),
                       reinterpret_cast<Word*>(&packed[row * row_bytes + column * inside_bytes]));
    }
    for (Coord row = 0; row < TileGroup::inside.height; ++row) {
        __builtin_prefetch(corner + row * stride + 112, 1, 2);
        std::memcpy(corner + row * stride, &packed[row * row_bytes], TileGroup::lanes * inside_bytes);
    }
}

void mask_tiles(TileGroup::Plane& cells, const TileGroup::Plane& mask) {
    for (Coord offset = 0; offset < TileGroup::rows * TileGroup::lanes; offset += lanes())
        hn::Store(hn::And(load(cells.row(0) + offset), load(mask.row(0) + offset)), Tag(), cells.row(0) + offset);
}

void compare_tiles(const TileGroup::Plane& before, const TileGroup::Plane& after, TileGroup::Changes& changes) {
    for (Coord column = 0; column < TileGroup::lanes; column += lanes()) {
        const auto add_rows = [&](Coord first, Coord end, Bits found, Word* sum) HWY_ATTR {
            for (Coord y = first; y < end; ++y)
                found = hn::Or(found, hn::Xor(load(before.row(y) + column), load(after.row(y) + column)));
            hn::Store(hn::Or(found, load(sum + column)), Tag(), sum + column);
            return found;
        };
        constexpr Coord end = TileGroup::rim + TileGroup::inside.height;
        const Bits top = add_rows(TileGroup::rim, 2 * TileGroup::rim, hn::Zero(Tag()), changes.top.data());
        const Bits bottom = add_rows(end - TileGroup::rim, end, hn::Zero(Tag()), changes.bottom.data());
        add_rows(2 * TileGroup::rim, end - TileGroup::rim, hn::Or(top, bottom), changes.anywhere.data());
    }
}

const TileKernels* kernel_table() {
    static constexpr TileKernels table{step_conway,    step_counting, step_circuit, load_adjacent,
                                       store_adjacent, mask_tiles,    compare_tiles};
    return &table;
}

} // namespace betalife::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace betalife::life {

HWY_EXPORT(kernel_table);

CountPolynomial::CountPolynomial(Counts counts) {
    // The Möbius transform: a term's factor is the XOR of the rule's results for all counts whose set bits are a subset
    // of the term's. Bit 0 is the result for a live cell and bit 1 for a dead one, as in Factor.
    for (unsigned term = 0; term < factors.size(); ++term) {
        unsigned factor = 0;
        for (unsigned count = 0; count <= term; ++count)
            factor ^= (count & ~term) != 0 ? 0 : (counts.survival[count] ? 1 : 0) | (counts.birth[count] ? 2 : 0);
        factors.at(term) = static_cast<Factor>(factor);
    }
}

const TileKernels& tile_kernels() {
    return *HWY_DYNAMIC_DISPATCH(kernel_table)();
}

} // namespace betalife::life
#endif
