#pragma once

#include "engine/rules/life/transitions.hpp"

#include <functional>
#include <vector>

namespace betalife::life {

/// A rule as a Boolean circuit, for bit slicing: each wire carries one bit of many cells, so one bitwise operation
/// evaluates a gate for all of them. The fast CPU engine compiles or interprets it, and the GPU's shader is generated
/// from it.
struct Circuit {
    /// An input, or first_gate plus the index of the gate whose result it is.
    using Wire = int;

    static constexpr Wire zero = 0;
    static constexpr Wire one = 1;
    /// The cell itself is alive.
    static constexpr Wire alive = 2;
    /// Eight wires in the order of neighbour_offsets.
    static constexpr Wire first_neighbour = 3;
    /// Four wires that give the number of live cells among all nine, in fewer gates than its binary digits would take.
    /// Each row's sum has a ones digit and a twos digit. The wires tell whether an odd number of the three ones digits
    /// are set, whether those digits are mixed (not all equal), and then the same of the twos digits.
    static constexpr Wire first_tally = first_neighbour + 8;
    /// Up to eight binary digits of the cell's state.
    static constexpr Wire first_plane = first_tally + 4;
    static constexpr Wire first_gate = first_plane + 8;

    /// and_not is `first & ~second`.
    enum class Operation : std::uint8_t { bit_and, bit_or, bit_xor, and_not };

    struct Gate {
        Operation operation;
        Wire first;
        Wire second;

        friend bool operator==(Gate, Gate) = default;
    };

    /// In order of evaluation: a gate reads only inputs and earlier gates.
    std::vector<Gate> gates;
    /// The bits of the next state, lowest first.
    std::vector<Wire> outputs;
    /// True if the gates read the tally; false if they read the eight neighbours.
    bool counts = false;
};

Circuit circuit_for(const Transitions& rule);

/// For any rule in which a cell sees of its neighbours only whether they are in state 1. `next` gives its next state
/// from its present one and the mask of those neighbours.
Circuit circuit_for(int states, const std::function<int(int state, unsigned mask)>& next);

} // namespace betalife::life
