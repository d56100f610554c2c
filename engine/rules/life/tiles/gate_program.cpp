#include "engine/rules/life/tiles/gate_program.hpp"

#include <algorithm>

namespace betalife::life {
namespace {

using Instruction = GateProgram::Instruction;

/// The gate that makes a wire, with the AND and XOR before it if they make up a multiplexer. Its slots are still wires.
Instruction fused_gate(const Circuit& circuit, Circuit::Wire wire) {
    const auto made_by = [&](Circuit::Wire input, Circuit::Operation operation) -> const Circuit::Gate* {
        const Circuit::Gate* gate = input < Circuit::first_gate ? nullptr : &circuit.gates[input - Circuit::first_gate];
        return gate != nullptr && gate->operation == operation ? gate : nullptr;
    };
    const Circuit::Gate gate = circuit.gates[wire - Circuit::first_gate];
    const Circuit::Wire a = gate.first;
    const Circuit::Gate* product = made_by(gate.second, Circuit::Operation::bit_and);
    if (gate.operation != Circuit::Operation::bit_xor || product == nullptr)
        return {static_cast<GateProgram::Operation>(gate.operation), wire, {a, gate.second}};
    const Circuit::Gate* change = made_by(product->second, Circuit::Operation::bit_xor);
    if (change == nullptr || (change->first != a && change->second != a))
        return {GateProgram::Operation::add_product, wire, {a, product->first, product->second}};
    return {
        GateProgram::Operation::choose, wire, {a, change->first == a ? change->second : change->first, product->first}};
}

} // namespace

GateProgram::GateProgram(const Circuit& circuit) : outputs(circuit.outputs) {
    // Going back from the outputs, a wire gets a slot at its last use, and frees that where it is made.
    std::vector<Slot> slot_of(Circuit::first_gate + circuit.gates.size());
    std::vector<Slot> unused;
    const auto give_slot = [&](Circuit::Wire& wire) {
        reads_neighbours |= wire >= Circuit::first_neighbour && wire < Circuit::first_tally;
        reads_tally |= wire >= Circuit::first_tally && wire < Circuit::first_plane;
        if (wire < Circuit::first_gate)
            return;
        if (slot_of[wire] == 0 && unused.empty())
            unused.push_back(slots++);
        if (slot_of[wire] == 0) {
            slot_of[wire] = unused.back();
            unused.pop_back();
        }
        wire = slot_of[wire];
    };
    std::ranges::for_each(outputs, give_slot);
    for (auto wire = static_cast<Circuit::Wire>(slot_of.size()) - 1; wire >= Circuit::first_gate; --wire) {
        if (slot_of[wire] == 0)
            continue; // it was fused into all that read it
        Instruction& instruction = instructions.emplace_back(fused_gate(circuit, wire));
        instruction.result = slot_of[wire];
        unused.push_back(instruction.result);
        std::ranges::for_each(instruction.operands, give_slot);
    }
    std::ranges::reverse(instructions);
}

} // namespace betalife::life
