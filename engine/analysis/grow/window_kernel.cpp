// Anneals one window. Each lane of a vector holds the same row under a different trial flip, so a batch of trials runs
// at once, and no operation crosses lanes. Only the difference from the window's history is stored, and only the rows
// that it has reached are stepped: most flips die out, or spread at half the speed of light.

#include "engine/analysis/grow/window.hpp"

#include <cmath>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/analysis/grow/window_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/rules/life/simd_counting.hpp"

#ifndef BETALIFE_GROW_TABLES
#define BETALIFE_GROW_TABLES
namespace betalife::growing {
namespace {

/// A flip of up to three cells near each other, as three rows of three bits. Several cells at once can keep their
/// neighbours' counts, and so get where single flips cannot.
using Flip = std::array<std::uint8_t, 3>;
constexpr std::array<Flip, 256> flips = [] {
    std::array<Flip, 256> all{};
    Random random(1);
    for (std::size_t index = 0; index < all.size(); ++index) {
        all.at(index) = {0, 2, 0};
        for (std::size_t more = std::min<std::size_t>((index % 5 + 1) / 2, 2); more > 0; --more) {
            const std::int64_t cell = (5 + random.between(0, 7)) % 9; // any but the middle
            all.at(index).at(cell / 3) |= 1 << cell % 3;
        }
    }
    return all;
}();

/// Evenly spaced quantiles of the exponential distribution, in 256ths. Metropolis's rule accepts a rise in cost that is
/// below the temperature times a random one of them.
const std::array<std::uint16_t, 4096>& exponentials() {
    static const auto table = [] {
        std::array<std::uint16_t, 4096> all{};
        for (std::size_t index = 0; index < all.size(); ++index)
            all.at(index) = static_cast<std::uint16_t>(-256 * std::log((static_cast<double>(index) + 0.5) / 4096));
        return all;
    }();
    return table;
}

/// From `top` to `bottom`, both included.
struct RowRange {
    int top = 1;
    int bottom = 0;

    [[nodiscard]] bool empty() const { return top > bottom; }
    [[nodiscard]] bool holds(int y) const { return y >= top && y <= bottom; }
    /// The rows of blocks that overlap these rows of cells.
    [[nodiscard]] RowRange blocks() const { return empty() ? RowRange() : RowRange{top / 2 - 1, bottom / 2}; }
};

} // namespace
} // namespace betalife::growing
#endif

HWY_BEFORE_NAMESPACE();
namespace betalife::growing::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
using namespace betalife::HWY_NAMESPACE;

using life::Circuit;

/// The next state of the row `own`, by a circuit. `wires` has room for a vector for each of its wires.
template <class Tag, class Rows>
HWY_INLINE Rows run_circuit(Tag tag, const Circuit& circuit, hn::TFromD<Tag>* wires, Rows above, Rows own, Rows below,
                            const Tally<Rows>& tally) {
    const auto get = [&](Circuit::Wire wire) HWY_ATTR { return hn::Load(tag, wires + wire * hn::Lanes(tag)); };
    Circuit::Wire next = Circuit::zero;
    const auto put = [&](auto... rows) HWY_ATTR { (hn::Store(rows, tag, wires + next++ * hn::Lanes(tag)), ...); };
    const Rows east = hn::ShiftRight<1>(own);
    const Rows west = hn::ShiftLeft<1>(own);
    put(hn::Zero(tag), hn::Not(hn::Zero(tag)), own);
    if (circuit.counts) {
        next = Circuit::first_tally;
        put(tally.ones_odd, tally.ones_mixed, tally.twos_odd, tally.twos_mixed);
    } else {
        put(above, hn::ShiftRight<1>(above), east, hn::ShiftRight<1>(below), below, hn::ShiftLeft<1>(below), west,
            hn::ShiftLeft<1>(above));
    }
    next = Circuit::first_plane;
    put(own);
    next = Circuit::first_gate;
    for (const auto& [operation, first, second] : circuit.gates) {
        using enum Circuit::Operation;
        const Rows a = get(first);
        const Rows b = get(second);
        put(operation == bit_and
                ? hn::And(a, b)
                : (operation == bit_or ? hn::Or(a, b) : (operation == bit_xor ? hn::Xor(a, b) : hn::AndNot(b, a))));
    }
    return get(circuit.outputs.front());
}

/// For each lane, the sum of the squared errors of a row of blocks, whose four rows of cells are given. An error counts
/// as at most 15.
template <class Tag, class Rows>
HWY_INLINE Rows squared_errors(Tag tag, Rows a, Rows b, Rows c, Rows d, const std::array<Word, 4>& targets) {
    // The live cells in each two columns: of two rows in each nibble, and then of all four.
    const auto pairs = [&](Rows rows) HWY_ATTR {
        return hn::Sub(rows, hn::And(hn::ShiftRight<1>(rows), hn::Set(tag, 0x5555555555555555)));
    };
    const Rows low = hn::Set(tag, 0x3333333333333333);
    Rows even = hn::Zero(tag);
    Rows odd = hn::Zero(tag);
    const auto count = [&](Rows rows) HWY_ATTR {
        even = hn::Add(even, hn::And(rows, low));
        odd = hn::Add(odd, hn::And(hn::ShiftRight<2>(rows), low));
    };
    count(pairs(a));
    count(pairs(b));
    count(pairs(c));
    count(pairs(d));
    const auto bytes_of = [&](Rows nibbles) HWY_ATTR { return hn::And(nibbles, hn::Set(tag, 0x0F0F0F0F0F0F0F0F)); };
    const auto errors = [&](Rows left, Rows right, Word target) HWY_ATTR {
        const Rows counts = hn::Add(bytes_of(left), bytes_of(right));
#if HWY_TARGET == HWY_SCALAR
        Word sum = 0;
        for (int shift = 0; shift < word_bits; shift += 8) {
            const auto error =
                static_cast<int>(hn::GetLane(counts) >> shift & 0xFF) - static_cast<int>(target >> shift & 0xFF);
            sum += std::min(error * error, 15 * 15);
        }
        return hn::Set(tag, sum);
#else
        constexpr hn::Repartition<std::uint8_t, Tag> bytes;
        alignas(16) static constexpr std::array<std::uint8_t, 16> squares = {0,  1,  4,   9,   16,  25,  36,  49,
                                                                             64, 81, 100, 121, 144, 169, 196, 225};
        const auto have = hn::BitCast(bytes, counts);
        const auto want = hn::BitCast(bytes, hn::Set(tag, target));
        const auto error =
            hn::Min(hn::Or(hn::SaturatedSub(have, want), hn::SaturatedSub(want, have)), hn::Set(bytes, 15));
        return hn::SumsOf8(hn::TableLookupBytes(hn::LoadDup128(bytes, squares.data()), error));
#endif
    };
    const Rows even_next = hn::ShiftRight<4>(even);
    const Rows odd_next = hn::ShiftRight<4>(odd);
    return hn::Add(
        hn::Add(errors(even, odd, targets[0]), errors(odd, even_next, targets[1])),
        hn::Add(errors(even_next, odd_next, targets[2]), errors(odd_next, hn::ShiftRight<8>(even), targets[3])));
}

/// `Lane` holds a row of the window.
template <class Lane>
class WindowAnnealer {
public:
    WindowAnnealer(Window& window, const Circuit* circuit, Trials& trials)
        : window_(window), circuit_(circuit), last_(static_cast<int>(window.history.size()) - 1), changed_(last_ + 1),
          wires_(circuit != nullptr ? Circuit::first_gate + circuit->gates.size() : 0) {
        trials.differences.resize(std::max(trials.differences.size(), window.history.size()));
        differences_ = trials.differences;
        const RowRange all{Window::rim, side - 1 - Window::rim};
        note_block_costs(all, all);
    }

    std::int64_t run(Random& random) {
        constexpr std::int64_t rows_for_the_rest = 40; // what a batch's other work is worth
        for (int batch = 0; batch < window_.batches; ++batch) {
            propose(random);
            std::fill(changed_.begin() + 1, changed_.end(), RowRange());
            for (int generation = 0; generation < last_ && !changed_[generation].empty(); ++generation)
                circuit_ != nullptr ? step<false>(generation) : step<true>(generation);
            accept();
        }
        return rows_stepped_ + rows_for_the_rest * window_.batches;
    }

private:
    static constexpr int side = 8 * sizeof(Lane);
    static constexpr std::size_t batch_size = sizeof(Trials::Row) / sizeof(Lane);
    using Tag = hn::CappedTag<Lane, batch_size>;
    using Rows = hn::Vec<Tag>;
    using Lanes = std::array<Lane, batch_size>;
    using BlockCosts = std::array<Lane, Window::side / 2>;

    HWY_INLINE static Rows everywhere(Word row) { return hn::Set(Tag(), static_cast<Lane>(row)); }
    [[nodiscard]] HWY_INLINE Lane* row_of(int generation, int y) const {
        return reinterpret_cast<Lane*>(differences_[generation][y].bytes.data());
    }
    /// Row `y` of the trials from `first` on, as a difference from the history; and as cells.
    [[nodiscard]] HWY_INLINE Rows difference(int generation, int y, std::size_t first) const {
        return changed_[generation].holds(y) ? hn::Load(Tag(), row_of(generation, y) + first) : hn::Zero(Tag());
    }
    [[nodiscard]] HWY_INLINE Rows cells(int generation, int y, std::size_t first) const {
        return hn::Xor(difference(generation, y, first), everywhere(window_.history[generation][y]));
    }

    /// Chooses a flip for each trial. All lie in the same rows, so that their effects do too.
    HWY_INLINE void propose(Random& random) {
        const std::uint64_t choice = random.next();
        const Rect site = window_.sites[(choice >> 32) * window_.sites.size() >> 32];
        const auto y = static_cast<int>(site.y + ((choice & 0xFFFF) * site.height >> 16));
        changed_[0] = {std::max(y - 1, Window::rim), std::min(y + 1, side - 1 - Window::rim)};
        const std::array<Lane*, 3> rows = {row_of(0, y - 1), row_of(0, y), row_of(0, y + 1)};
        const std::array<Word, 3> allowed = {window_.flippable[y - 1], window_.flippable[y], window_.flippable[y + 1]};
        std::uint64_t bits = 0;
        for (std::size_t trial = 0; trial < batch_size; ++trial) {
            bits = trial % 2 == 0 ? random.next() : bits >> 32;
            const Flip& flip = flips[bits & 0xFF];
            const auto left = site.x - 1 + ((bits >> 8 & 0xFFF) * site.width >> 12);
            touched_[trial] = 0;
            for (std::size_t row = 0; row < 3; ++row)
                touched_[trial] |= rows[row][trial] = static_cast<Lane>(Word{flip[row]} << left & allowed[row]);
            luck_[trial] = exponentials_[bits >> 20 & 0xFFF];
        }
        escaped_.fill(0);
    }

    /// Works out the trials' differences in the next generation.
    template <bool Conway>
    HWY_INLINE void step(int generation) {
        constexpr Tag tag;
        const int top = changed_[generation].top - 1;
        const int bottom = changed_[generation].bottom + 1;
        const Word* before = window_.history[generation].data();
        const Word* after = window_.history[generation + 1].data();
        const Word* checked = window_.checked.data();
        const Word* free = window_.free.data();
        for (std::size_t first = 0; first < batch_size; first += hn::Lanes(tag)) {
            Lane* source = row_of(generation, 0) + first;
            Lane* result = row_of(generation + 1, 0) + first;
            hn::Store(hn::Zero(tag), tag, source + bottom * batch_size);
            hn::Store(hn::Zero(tag), tag, source + (bottom + 1) * batch_size);
            Rows escaped = hn::Load(tag, &escaped_[first]);
            Rows touched = hn::Load(tag, &touched_[first]);
            // A trial that has left the window is dropped, so that it does not widen the rows of the others.
            const Rows going = hn::VecFromMask(tag, hn::Eq(escaped, hn::Zero(tag)));
            Rows above = everywhere(before[top - 1]);
            Rows own = everywhere(before[top]);
            TallyWalker<Rows> walker(above, own);
            for (int y = top; y <= bottom; ++y) {
                const Rows below = hn::Xor(hn::Load(tag, source + (y + 1) * batch_size), everywhere(before[y + 1]));
                const Tally<Rows> tally = walker.next(below);
                const Rows next = Conway ? conway(own, tally)
                                         : run_circuit(tag, *circuit_, reinterpret_cast<Lane*>(wires_.data()), above,
                                                       own, below, tally);
                const Rows change = hn::And(hn::Xor(next, everywhere(after[y])), going);
                escaped = hn::Or(escaped, hn::And(change, everywhere(checked[y])));
                const Rows kept = hn::And(change, everywhere(free[y]));
                hn::Store(kept, tag, result + y * batch_size);
                touched = hn::Or(touched, kept);
                above = std::exchange(own, below);
            }
            hn::Store(escaped, tag, &escaped_[first]);
            hn::Store(touched, tag, &touched_[first]);
        }
        rows_stepped_ += bottom - top + 1;
        changed_[generation + 1] = trimmed(generation + 1, {top, bottom});
    }

    /// Without the rows at either end in which no trial differs.
    [[nodiscard]] HWY_INLINE RowRange trimmed(int generation, RowRange rows) const {
        const auto unchanged = [&](int y) HWY_ATTR {
            Rows any = hn::Zero(Tag());
            for (std::size_t first = 0; first < batch_size; first += hn::Lanes(Tag()))
                any = hn::Or(any, hn::Load(Tag(), row_of(generation, y) + first));
            return hn::AllTrue(Tag(), hn::Eq(any, hn::Zero(Tag())));
        };
        while (!rows.empty() && unchanged(rows.top))
            ++rows.top;
        while (!rows.empty() && unchanged(rows.bottom))
            --rows.bottom;
        return rows;
    }

    /// Recomputes the costs of the history's own blocks that overlap these rows of the start and of the end.
    HWY_INLINE void note_block_costs(RowRange start, RowRange end) {
        const auto note = [&](const Window::Rows& rows, RowRange blocks, const Window::BlockTargets& targets,
                              BlockCosts& costs) HWY_ATTR {
            if constexpr (side == Window::side) {
                for (int row = blocks.top; row <= blocks.bottom; ++row) {
                    const Word* four = &rows[2 * row];
                    costs[row] = hn::GetLane(squared_errors(Tag(), everywhere(four[0]), everywhere(four[1]),
                                                            everywhere(four[2]), everywhere(four[3]), targets[row]));
                }
            }
        };
        if (window_.weights.start_blocks != 0)
            note(window_.history.front(), start.blocks(), window_.start_targets, start_costs_);
        if (window_.weights.end_blocks != 0)
            note(window_.history.back(), end.blocks(), window_.end_targets, end_costs_);
    }

    // The next three give how much each trial adds to a cost. A fall wraps round, as unsigned numbers do.

    [[nodiscard]] HWY_INLINE Rows added_block_cost(int generation, const Window::BlockTargets& targets,
                                                   const BlockCosts& costs, std::size_t first) const {
        Rows sum = hn::Zero(Tag());
        if constexpr (side == Window::side) {
            const RowRange blocks = changed_[generation].blocks();
            for (int row = blocks.top; row <= blocks.bottom; ++row) {
                const int y = 2 * row;
                const Rows cost =
                    squared_errors(Tag(), cells(generation, y, first), cells(generation, y + 1, first),
                                   cells(generation, y + 2, first), cells(generation, y + 3, first), targets[row]);
                sum = hn::Add(sum, hn::Sub(cost, everywhere(costs[row])));
            }
        }
        return sum;
    }

    HWY_INLINE static Rows added_bits(Word row, Rows change) {
        return hn::Sub(hn::PopulationCount(hn::Xor(everywhere(row), change)), everywhere(hwy::PopCount(row)));
    }

    [[nodiscard]] HWY_INLINE Rows added_wrong_cells(std::size_t first) const {
        const bool still = !window_.wanted;
        const Window::Rows& wanted = still ? window_.history.front() : *window_.wanted;
        const RowRange rows = still ? RowRange{changed_[0].top - 1, changed_[0].bottom + 1} : changed_[last_];
        Rows sum = hn::Zero(Tag());
        for (int y = rows.top; y <= rows.bottom; ++y) {
            const Rows change = difference(last_, y, first);
            sum = hn::Add(sum, added_bits(window_.history.back()[y] ^ wanted[y],
                                          still ? hn::Xor(change, difference(0, y, first)) : change));
        }
        return sum;
    }

    [[nodiscard]] HWY_INLINE Rows added_live_cells(std::size_t first) const {
        Rows sum = hn::Zero(Tag());
        for (int y = changed_[0].top; y <= changed_[0].bottom; ++y)
            sum = hn::Add(sum, added_bits(window_.history.front()[y], difference(0, y, first)));
        return sum;
    }

    /// Applies the trials that pass Metropolis's test, as many as lie in different columns. Those that change the
    /// result go first, since they are the rare ones.
    HWY_INLINE void accept() {
        constexpr Tag tag;
        const Window::Weights weights = window_.weights;
        alignas(64) Lanes start_blocks{}, end_blocks{}, wrong_cells{}, live_cells{};
        for (std::size_t first = 0; first < batch_size; first += hn::Lanes(tag)) {
            if (weights.start_blocks != 0)
                hn::Store(added_block_cost(0, window_.start_targets, start_costs_, first), tag, &start_blocks[first]);
            if (weights.end_blocks != 0)
                hn::Store(added_block_cost(last_, window_.end_targets, end_costs_, first), tag, &end_blocks[first]);
            if (weights.wrong_cell != 0)
                hn::Store(added_wrong_cells(first), tag, &wrong_cells[first]);
            if (weights.live_cell != 0)
                hn::Store(added_live_cells(first), tag, &live_cells[first]);
        }
        std::uint32_t passed = 0; // a bit for each trial that changes the result, and above them for each other
        for (std::size_t trial = 0; trial < batch_size; ++trial) {
            const auto at_end = static_cast<std::int32_t>(weights.end_blocks * end_blocks[trial] +
                                                          weights.wrong_cell * wrong_cells[trial]);
            const auto at_start = static_cast<std::int32_t>(weights.start_blocks * start_blocks[trial] +
                                                            weights.live_cell * live_cells[trial]);
            const std::uint32_t inside = escaped_[trial] == 0;
            const std::uint32_t lucky = (std::int64_t{at_start} + at_end) * 256 <= temperature_ * luck_[trial];
            passed |= (inside & lucky) << (trial + (at_end == 0 ? batch_size : 0));
        }
        for (Lane taken = 0; passed != 0; passed &= passed - 1) {
            const std::size_t trial = std::countr_zero(passed) % batch_size;
            if ((touched_[trial] & taken) != 0)
                continue;
            // Changes within three columns could share a neighbour or a block, and so their costs would not add up.
            const Lane near = touched_[trial] | touched_[trial] << 1 | touched_[trial] >> 1;
            taken |= near | near << 2 | near >> 2;
            apply(trial);
        }
    }

    HWY_INLINE void apply(std::size_t trial) {
        Lane any = 1;
        for (int generation = 0; generation <= last_ && any != 0; ++generation) {
            any = 0;
            for (int y = changed_[generation].top; y <= changed_[generation].bottom; ++y) {
                window_.history[generation][y] ^= row_of(generation, y)[trial];
                any |= row_of(generation, y)[trial];
            }
        }
        note_block_costs(changed_[0], any != 0 ? changed_[last_] : RowRange());
    }

    /// For each trial, the columns that it has changed in any generation; and those of checked cells that it would.
    alignas(64) Lanes touched_{};
    alignas(64) Lanes escaped_{};
    /// For each trial, one of exponentials().
    std::array<std::int64_t, batch_size> luck_{};
    Window& window_;
    const Circuit* circuit_;
    int last_;
    /// For each generation, the rows in which any trial differs.
    std::vector<RowRange> changed_;
    std::vector<Trials::Row> wires_;
    std::span<std::array<Trials::Row, Window::side>> differences_;
    /// The cost of each row of blocks, without any trial.
    BlockCosts start_costs_{};
    BlockCosts end_costs_{};
    const std::uint16_t* exponentials_ = exponentials().data();
    std::int64_t temperature_ = std::llround(window_.temperature);
    std::int64_t rows_stepped_ = 0;
};

std::int64_t anneal_with_simd(Window& window, const Circuit* circuit, Random& random, Trials& trials) {
    return window.narrow ? WindowAnnealer<std::uint32_t>(window, circuit, trials).run(random)
                         : WindowAnnealer<Word>(window, circuit, trials).run(random);
}

} // namespace betalife::growing::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace betalife::growing {

HWY_EXPORT(anneal_with_simd);

std::int64_t anneal_window(Window& window, const life::Circuit* circuit, Random& random, Trials& trials) {
    return HWY_DYNAMIC_DISPATCH(anneal_with_simd)(window, circuit, random, trials);
}

} // namespace betalife::growing
#endif
