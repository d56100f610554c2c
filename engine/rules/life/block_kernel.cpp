// The Life family on HashLife's 64×64 squares. A row is one lane of a vector, and the rows are dealt out so that those
// above and below a vector's are the vectors before and after it. With four lanes:
//
//     vector 0: rows 0, 16, 32, 48     vector 1: rows 1, 17, 33, 49     ...     vector 15: rows 15, 31, 47, 63
//
// Only the first and the last vector need a neighbour that is shifted by a lane, which an unaligned load gives. What
// lies beyond the square is arbitrary, and spreads inwards by one cell in each generation.

#include "engine/rules/life/circuit.hpp"
#include "engine/rules/life/fast_steps.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/rules/life/block_kernel.cpp"
#include <hwy/foreach_target.h>

#include "engine/rules/life/simd_counting.hpp"

HWY_BEFORE_NAMESPACE();
namespace betalife::life::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
using namespace betalife::HWY_NAMESPACE;

using Plane = BlockStepper::Plane;
using Tag = hn::CappedTag<Word, 8>;
using Rows = hn::Vec<Tag>;
constexpr std::size_t side = BlockStepper::side;

HWY_INLINE Rows load(const Word* words) {
    return hn::LoadU(Tag(), words);
}

HWY_INLINE void store(Rows rows, Word* words) {
    hn::StoreU(rows, Tag(), words);
}

HWY_INLINE void deal(const Plane& rows, Word* dealt) {
    const std::size_t lanes = hn::Lanes(Tag());
    for (std::size_t vector = 0; vector < side / lanes; ++vector) {
        for (std::size_t lane = 0; lane < lanes; ++lane)
            dealt[vector * lanes + lane] = rows[lane * (side / lanes) + vector];
    }
}

/// Undoes deal(), for all rows but `rim` at the top and at the bottom.
HWY_INLINE void collect_middle(const Word* dealt, Plane& rows, std::size_t rim) {
    const std::size_t lanes = hn::Lanes(Tag());
    for (std::size_t y = rim; y < side - rim; ++y)
        rows[y] = dealt[y % (side / lanes) * lanes + y / (side / lanes)];
}

void advance_conway(Plane& plane, int generations) {
    const std::size_t lanes = hn::Lanes(Tag());
    alignas(64) std::array<Word, side> dealt;
    Word* cells = dealt.data();
    deal(plane, cells);
    for (int generation = 0; generation < generations; ++generation) {
        const Rows below_last = load(cells + 1);
        TallyWalker<Rows> walker(load(cells + side - lanes - 1), load(cells));
        HWY_UNROLL(16)
        for (std::size_t at = 0; at < side; at += lanes)
            store(conway(load(cells + at), walker.next(at + lanes < side ? load(cells + at + lanes) : below_last)),
                  cells + at);
    }
    collect_middle(cells, plane, side / 4);
}

/// Fills the wires that follow from which cells are alive: the neighbours, or their tally. Their planes are never
/// exchanged, and so lie one after another.
HWY_INLINE void wire_neighbours(Plane* const* wires, bool counts) {
    const std::size_t lanes = hn::Lanes(Tag());
    const Word* alive = wires[Circuit::alive]->data();
    Plane* const first = wires[counts ? Circuit::first_tally : Circuit::first_neighbour];
    TallyWalker<Rows> walker(load(alive + side - lanes - 1), load(alive));
    for (std::size_t at = 0; at < side; at += lanes) {
        const Rows below = load(alive + (at + lanes < side ? at + lanes : 1));
        Plane* next = first;
        const auto put = [&](auto... rows) HWY_ATTR { (store(rows, (next++)->data() + at), ...); };
        if (counts) {
            const Tally<Rows> tally = walker.next(below);
            put(tally.ones_odd, tally.ones_mixed, tally.twos_odd, tally.twos_mixed);
            continue;
        }
        const Rows above = load(alive + (at > 0 ? at - lanes : side - lanes - 1));
        const Rows own = load(alive + at);
        put(above, hn::ShiftRight<1>(above), hn::ShiftRight<1>(own), hn::ShiftRight<1>(below), below,
            hn::ShiftLeft<1>(below), hn::ShiftLeft<1>(own), hn::ShiftLeft<1>(above));
    }
}

template <Circuit::Operation Kind>
HWY_INLINE void run_gate(const Plane& first, const Plane& second, Plane& result) {
    using enum Circuit::Operation;
    HWY_UNROLL(16)
    for (std::size_t at = 0; at < side; at += hn::Lanes(Tag())) {
        const Rows a = load(first.data() + at);
        const Rows b = load(second.data() + at);
        store(Kind == bit_and ? hn::And(a, b)
                              : (Kind == bit_or ? hn::Or(a, b) : (Kind == bit_xor ? hn::Xor(a, b) : hn::AndNot(b, a))),
              result.data() + at);
    }
}

/// `wires` points to a plane for each of the circuit's wires. Each output must be a gate of its own, since it then
/// trades planes with its bit of the state, which is much quicker than a copy.
void advance_circuit(const Circuit& circuit, Plane** wires, std::span<Plane> planes, int generations) {
    using enum Circuit::Operation;
    Plane** state = wires + Circuit::first_plane;
    for (std::size_t plane = 0; plane < planes.size(); ++plane)
        deal(planes[plane], state[plane]->data());
    for (int generation = 0; generation < generations; ++generation) {
        if (planes.size() == 1)
            wires[Circuit::alive] = state[0];
        for (std::size_t plane = 1; plane < planes.size(); ++plane)
            run_gate<and_not>(plane == 1 ? *state[0] : *wires[Circuit::alive], *state[plane], *wires[Circuit::alive]);
        wire_neighbours(wires, circuit.counts);
        Plane* const* result = wires + Circuit::first_gate;
        for (const auto& [operation, first, second] : circuit.gates) {
            if (operation == bit_and)
                run_gate<bit_and>(*wires[first], *wires[second], **result++);
            else if (operation == bit_or)
                run_gate<bit_or>(*wires[first], *wires[second], **result++);
            else if (operation == bit_xor)
                run_gate<bit_xor>(*wires[first], *wires[second], **result++);
            else
                run_gate<and_not>(*wires[first], *wires[second], **result++);
        }
        for (std::size_t plane = 0; plane < planes.size(); ++plane)
            std::swap(state[plane], wires[circuit.outputs[plane]]);
    }
    for (std::size_t plane = 0; plane < planes.size(); ++plane)
        collect_middle(state[plane]->data(), planes[plane], generations);
}

} // namespace betalife::life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace betalife::life {

HWY_EXPORT(advance_conway);
HWY_EXPORT(advance_circuit);

namespace {

class ConwayBlockStepper final : public BlockStepper {
public:
    void advance(std::span<Plane> planes, int generations) override {
        HWY_DYNAMIC_DISPATCH(advance_conway)(planes[0], generations);
    }
};

/// Adds a gate that only copies, for each output that is an input or repeats another.
Circuit with_gate_for_each_output(Circuit circuit) {
    for (Circuit::Wire& output : circuit.outputs) {
        if (output < Circuit::first_gate || std::ranges::count(circuit.outputs, output) > 1) {
            circuit.gates.push_back({Circuit::Operation::bit_or, output, output});
            output = Circuit::first_gate + static_cast<Circuit::Wire>(circuit.gates.size()) - 1;
        }
    }
    return circuit;
}

class CircuitBlockStepper final : public BlockStepper {
public:
    explicit CircuitBlockStepper(const Circuit& circuit)
        : circuit_(with_gate_for_each_output(circuit)), storage_(Circuit::first_gate + circuit_.gates.size()) {
        storage_[Circuit::one].fill(~Word{0});
        for (Plane& plane : storage_)
            wires_.push_back(&plane);
    }

    void advance(std::span<Plane> planes, int generations) override {
        HWY_DYNAMIC_DISPATCH(advance_circuit)(circuit_, wires_.data(), planes, generations);
    }

private:
    Circuit circuit_;
    std::vector<Plane> storage_;
    std::vector<Plane*> wires_;
};

} // namespace

std::unique_ptr<BlockStepper> make_block_stepper(const Transitions& rule) {
    if (rule == Transitions::conway())
        return std::make_unique<ConwayBlockStepper>();
    return make_block_stepper(circuit_for(rule));
}

std::unique_ptr<BlockStepper> make_block_stepper(const Circuit& circuit) {
    return std::make_unique<CircuitBlockStepper>(circuit);
}

} // namespace betalife::life
#endif
