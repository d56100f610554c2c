#include "engine/rules/table/byte_block.hpp"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/rules/table/byte_block_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace betalife::table::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Work = ByteBlock::Work;
using Planes = std::span<BlockStepper::Plane>;
constexpr Coord side = ByteBlock::side;
constexpr Coord runs_in_row = ByteBlock::runs_in_row;
constexpr hn::CappedTag<Word, runs_in_row> runs;
constexpr auto runs_in_vector = static_cast<Coord>(hn::MaxLanes(runs));

HWY_INLINE State* states_of(Word* first_run) {
    return reinterpret_cast<State*>(first_run);
}

// Between a row of 64 bytes and a word with a bit for each. Vectors do that with their masks, which scalars lack.
#if HWY_TARGET == HWY_SCALAR
constexpr Word lowest_bit_of_each_byte = 0x0101010101010101;

/// Each bit of a byte, as the lowest of a byte of its own.
constexpr std::array<Word, 256> spread_bits = [] {
    std::array<Word, 256> all{};
    for (std::size_t byte = 0; byte < all.size(); ++byte) {
        for (int bit = 0; bit < 8; ++bit)
            all[byte] |= Word{byte >> bit & 1} << 8 * bit;
    }
    return all;
}();

HWY_INLINE void unpack_row(Planes planes, Coord y, Word* row) {
    for (Coord run = 0; run < runs_in_row; ++run) {
        row[run] = 0;
        for (std::size_t plane = 0; plane < planes.size(); ++plane)
            row[run] |= spread_bits[planes[plane][y] >> 8 * run & 0xFF] << plane;
    }
}

HWY_INLINE Word plane_of(const Word* row, std::size_t plane) {
    Word bits = 0;
    for (Coord run = 0; run < runs_in_row; ++run) // the product gathers the lowest bit of each byte at the top
        bits |= (row[run] >> plane & lowest_bit_of_each_byte) * 0x0102040810204080 >> 56 << 8 * run;
    return bits;
}

HWY_INLINE Word differences(const Word* a, const Word* b) {
    Word bits = 0;
    for (Coord x = 0; x < side; ++x)
        bits |= Word{((a[x / 8] ^ b[x / 8]) >> x % 8 * 8 & 0xFF) != 0} << x;
    return bits;
}
#else
constexpr hn::CappedTag<State, side> states;

HWY_INLINE void unpack_row(Planes planes, Coord y, Word* row) {
    for (std::size_t x = 0; x < side; x += hn::Lanes(states)) {
        auto sum = hn::Zero(states);
        for (std::size_t plane = planes.size(); plane-- > 0;) {
            const auto mask = std::bit_cast<std::array<std::uint8_t, 8>>(planes[plane][y] >> x);
            // A set lane of a mask is -1.
            sum = hn::Sub(hn::Add(sum, sum), hn::VecFromMask(states, hn::LoadMaskBits(states, mask.data())));
        }
        hn::Store(sum, states, states_of(row) + x);
    }
}

HWY_INLINE Word plane_of(Word* row, std::size_t plane) {
    std::array<std::uint8_t, 16> mask{};
    for (std::size_t x = 0; x < side; x += hn::Lanes(states))
        hn::StoreMaskBits(
            states, hn::TestBit(hn::Load(states, states_of(row) + x), hn::Set(states, static_cast<State>(1U << plane))),
            &mask[x / 8]);
    return std::bit_cast<std::array<Word, 2>>(mask)[0];
}

HWY_INLINE Word differences(Word* a, Word* b) {
    std::array<std::uint8_t, 16> mask{};
    for (std::size_t x = 0; x < side; x += hn::Lanes(states))
        hn::StoreMaskBits(states, hn::Ne(hn::Load(states, states_of(a) + x), hn::Load(states, states_of(b) + x)),
                          &mask[x / 8]);
    return std::bit_cast<std::array<Word, 2>>(mask)[0];
}
#endif

/// Clears what has been born past a dead edge.
HWY_INLINE void clear_outside(Work& work, Rect area, Rect world) {
    for (Coord y = area.y; y < area.bottom(); ++y) {
        State* row = states_of(work.cells.row(y));
        std::fill(row, row + world.x, 0);
        std::fill(row + world.right(), row + side, 0);
    }
}

HWY_INLINE void keep_row(Work& work, Coord y) {
    for (Coord run = 0; run < runs_in_row; run += runs_in_vector)
        hn::Store(hn::Load(runs, work.cells.row(y) + run), runs, work.earlier.row(y) + run);
}

HWY_INLINE void note_changes(Work& work, Rect area) {
    for (Coord y = area.y; y < area.bottom(); ++y) {
        work.changes[y + 1] = differences(work.cells.row(y), work.earlier.row(y));
        keep_row(work, y);
    }
}

using EightIndices [[gnu::vector_size(16)]] = std::uint16_t;

/// For each set of a row's runs, the columns of their first cells. Highway's Compress would do, but in version 1.0 it
/// copies its table at each call.
constexpr std::array<std::array<std::uint16_t, 8>, 256> first_cells = [] {
    std::array<std::array<std::uint16_t, 8>, 256> all{};
    for (unsigned set = 0; set < all.size(); ++set) {
        for (unsigned bits = set, count = 0; bits != 0; bits &= bits - 1)
            all[set][count++] = static_cast<std::uint16_t>(8 * std::countr_zero(bits));
    }
    return all;
}();

/// Lists the runs of `area` that lie beside a change.
HWY_INLINE std::span<const std::uint16_t> list_due(Work& work, Rect area) {
    // A bit for each cell that is due. The compiler makes vectors of this loop.
    const Word columns = low_bits(area.width) << area.x;
    alignas(64) std::array<Word, side> cells;
    for (Coord y = 0; y < side; ++y) {
        const Word near = work.changes[y] | work.changes[y + 1] | work.changes[y + 2];
        cells[y] = (near | near << 1 | near >> 1) & columns;
    }
    // A bit for each run, and so a byte for each row.
    alignas(64) std::array<Word, runs_in_row> none{};
    std::array<Word, side / 8> packed;
    for (std::size_t rows = 0; rows < packed.size(); ++rows)
        packed[rows] = differences(&cells[8 * rows], none.data());

    std::size_t count = 0;
    for (Coord y = area.y; y < area.bottom(); ++y) {
        const State set = states_of(packed.data())[y];
        const EightIndices listed =
            std::bit_cast<EightIndices>(first_cells[set]) + static_cast<std::uint16_t>(y * side);
        std::memcpy(&work.due[count], &listed, sizeof listed);
        count += hwy::PopCount(set);
    }
    return std::span(work.due).first(count);
}

/// Reads the inputs of each due run as numbers in this base. A fixed count lets the inner loop be unrolled.
template <std::size_t Count>
void read_numbers(Work& work, std::span<const std::uint16_t> due, const Point* inputs, std::uint16_t base) {
    constexpr hn::CappedTag<std::uint16_t, 8> wide;
    constexpr hn::Rebind<State, decltype(wide)> narrow;
    std::array<const State*, Count> sources;
    for (std::size_t input = 0; input < Count; ++input)
        sources[input] = states_of(work.cells.row(inputs[input].y)) + inputs[input].x;
    std::uint16_t* numbers = work.numbers.data();
    for (const std::size_t first : due) {
        for (std::size_t cell = 0; cell < 8; cell += hn::Lanes(wide), numbers += hn::Lanes(wide)) {
            auto sum = hn::PromoteTo(wide, hn::LoadU(narrow, sources[0] + first + cell));
            HWY_UNROLL(8)
            for (std::size_t input = 1; input < Count; ++input)
                sum = hn::Add(hn::Mul(sum, hn::Set(wide, base)),
                              hn::PromoteTo(wide, hn::LoadU(narrow, sources[input] + first + cell)));
            hn::StoreU(sum, wide, numbers);
        }
    }
}

template <bool First, bool Last>
void find_entries(Work& work, std::span<const std::uint16_t> due, const std::uint32_t* entries) {
    const std::uint16_t* numbers = work.numbers.data();
    std::uint32_t* places = work.places.data();
    for (const std::size_t first : due) {
        Word run = 0;
        HWY_UNROLL(8)
        for (std::size_t cell = 0; cell < 8; ++cell) {
            const std::uint32_t entry = entries[(First ? 0 : places[cell]) + numbers[cell]];
            if constexpr (Last)
                run |= Word{entry} << 8 * cell;
            else
                places[cell] = entry;
        }
        if constexpr (Last)
            work.cells.row(0)[first / 8] = run;
        numbers += 8;
        places += 8;
    }
}

HWY_INLINE void step_runs(Work& work, std::span<const std::uint16_t> due, const Lookup& lookup) {
    static constexpr std::array readers = {read_numbers<1>, read_numbers<2>, read_numbers<3>,
                                           read_numbers<4>, read_numbers<5>, read_numbers<6>,
                                           read_numbers<7>, read_numbers<8>, read_numbers<9>};
    static constexpr std::array finders = {find_entries<false, false>, find_entries<true, false>,
                                           find_entries<false, true>, find_entries<true, true>};
    for (std::size_t stage = 0; stage < lookup.stages.size(); ++stage) {
        const std::vector<Point>& inputs = lookup.stages[stage];
        readers[inputs.size() - 1](work, due, inputs.data(), static_cast<std::uint16_t>(lookup.states));
        finders[(stage == 0 ? 1 : 0) + (stage + 1 == lookup.stages.size() ? 2 : 0)](work, due, lookup.entries.data());
    }
}

void advance_bytes(Work& work, const Lookup& lookup, Planes planes, int generations, Rect wanted, Rect world) {
    // Where empty space stays empty, the cells count as changes to an empty generation before them.
    std::fill_n(&work.changes[1], side, lookup.keeps_empty ? 0 : ~Word{0});
    for (const BlockStepper::Plane& plane : planes) {
        for (Coord y = 0; y < side; ++y)
            work.changes[y + 1] |= plane[y];
    }
    for (Coord y = 0; y < side; ++y) {
        unpack_row(planes, y, work.cells.row(y));
        keep_row(work, y);
    }

    // Each generation needs one cell less around `wanted` than the one before.
    for (Coord margin = generations - 1; margin >= 0; --margin) {
        const Rect area = wanted.grown(margin, margin).clipped(world);
        step_runs(work, list_due(work, area), lookup);
        if (world.width < side)
            clear_outside(work, area, world);
        note_changes(work, area);
    }
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        for (Coord y = wanted.y; y < wanted.bottom(); ++y)
            planes[plane][y] = plane_of(work.cells.row(y), plane);
    }
}

} // namespace betalife::table::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace betalife::table {

HWY_EXPORT(advance_bytes);

void ByteBlock::advance(std::span<BlockStepper::Plane> planes, int generations, Rect wanted, Rect world) {
    if (lookup_->keeps_empty &&
        std::ranges::all_of(planes, [](const BlockStepper::Plane& plane) { return plane == BlockStepper::Plane{}; }))
        return;
    HWY_DYNAMIC_DISPATCH(advance_bytes)(work_, *lookup_, planes, generations, wanted,
                                        world.clipped(Rect::of({side, side})));
}

} // namespace betalife::table
#endif
