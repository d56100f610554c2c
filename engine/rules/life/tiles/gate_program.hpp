#pragma once

#include "engine/rules/life/circuit.hpp"

namespace betalife::life {

/// A Circuit, prepared for an interpreter whose cost is in loads and stores. Chains of gates are fused, and a slot of
/// memory serves one wire after another, so that all stay in the first-level cache.
struct GateProgram {
    /// The slots below Circuit::first_gate are the circuit's inputs, and are never overwritten.
    using Slot = int;

    /// The first four are the circuit's. add_product is a ^ (b & c), and choose is c ? b : a.
    enum class Operation : std::uint8_t { bit_and, bit_or, bit_xor, and_not, add_product, choose };

    struct Instruction {
        Operation operation;
        Slot result;
        /// a, b and c. Any that the operation does not take is Circuit::zero.
        std::array<Slot, 3> operands;
    };

    std::vector<Instruction> instructions;
    std::vector<Slot> outputs;
    Slot slots = Circuit::first_gate;
    /// Which inputs must be filled in, since something reads them.
    bool reads_neighbours = false;
    bool reads_tally = false;

    explicit GateProgram(const Circuit& circuit);
};

} // namespace betalife::life
