#include "engine/rules/life/circuit.hpp"

#include "engine/cells/cell_type.hpp"

#include <bit>
#include <map>
#include <numeric>

namespace betalife::life {
namespace {

using Wire = Circuit::Wire;
using Operation = Circuit::Operation;

/// One of '0', '1' and '-' (don't care) for each combination of inputs. The last input is the index's highest bit.
using TruthTable = std::string;

/// True if the tables are equal wherever both care.
bool agree(const TruthTable& a, const TruthTable& b) {
    return std::ranges::equal(a, b, [](char x, char y) { return x == y || x == '-' || y == '-'; });
}

TruthTable merged(TruthTable a, const TruthTable& b) {
    std::ranges::transform(a, b, a.begin(), [](char x, char y) { return x == '-' ? y : x; });
    return a;
}

TruthTable inverted(TruthTable table) {
    std::ranges::transform(table, table.begin(), [](char c) { return c == '-' ? c : (c == '0' ? '1' : '0'); });
    return table;
}

/// Where the tables differ. `known` must care wherever `other` does.
TruthTable difference(const TruthTable& known, TruthTable other) {
    std::ranges::transform(known, other, other.begin(),
                           [](char x, char y) { return y == '-' ? y : (x == y ? '0' : '1'); });
    return other;
}

/// How a table is split on an input: into its two halves (Shannon), or into one half and its difference from the other
/// (Davio).
enum class Expansion : std::uint8_t { shannon, positive_davio, negative_davio };

class CircuitBuilder {
public:
    explicit CircuitBuilder(std::vector<Wire> inputs, Expansion expansion = Expansion::shannon)
        : inputs_(std::move(inputs)), expansion_(expansion) {}

    /// Returns the wire for this operation. It folds constants, and reuses an identical gate if there is one.
    Wire gate(Operation operation, Wire first, Wire second) {
        if (operation != Operation::and_not && first > second)
            std::swap(first, second);
        if (first == Circuit::zero)
            return operation == Operation::bit_and || operation == Operation::and_not ? Circuit::zero : second;
        if (second == Circuit::zero)
            return first;
        if (first == Circuit::one && (operation == Operation::bit_and || operation == Operation::bit_or))
            return operation == Operation::bit_and ? second : Circuit::one;
        const Circuit::Gate wanted{operation, first, second};
        const auto index = std::ranges::find(circuit_.gates, wanted) - circuit_.gates.begin();
        if (index == std::ssize(circuit_.gates))
            circuit_.gates.push_back(wanted);
        return Circuit::first_gate + static_cast<Wire>(index);
    }

    /// Builds gates for a table by expansion on its last input. Equal subtables share their gates, as in a
    /// binary decision diagram.
    Wire synthesise(const TruthTable& table) {
        if (table.find('1') == TruthTable::npos)
            return Circuit::zero;
        if (table.find('0') == TruthTable::npos)
            return Circuit::one;
        if (const auto known = made_.find(table); known != made_.end())
            return known->second;
        const std::size_t half = table.size() / 2;
        const Wire wire = multiplex(inputs_[std::countr_zero(half)], table.substr(0, half), table.substr(half));
        made_[table] = wire;
        return wire;
    }

    Circuit finish(std::vector<Wire> outputs) {
        circuit_.outputs = std::move(outputs);
        return std::move(circuit_);
    }

private:
    /// A multiplexer between the cofactors `off` and `on`. Special cases take at most one gate, and the general case
    /// two or three.
    Wire multiplex(Wire input, const TruthTable& off, const TruthTable& on) {
        const auto never = [](const TruthTable& table, char value) { return table.find(value) == TruthTable::npos; };
        if (agree(off, on))
            return synthesise(merged(off, on));
        if (never(off, '1'))
            return gate(Operation::bit_and, input, synthesise(on));
        if (never(on, '1'))
            return gate(Operation::and_not, synthesise(off), input);
        if (never(on, '0'))
            return gate(Operation::bit_or, input, synthesise(off));
        if (agree(off, inverted(on)))
            return gate(Operation::bit_xor, input, synthesise(merged(off, inverted(on))));
        if (expansion_ != Expansion::shannon) {
            const bool positive = expansion_ == Expansion::positive_davio;
            const TruthTable base = positive ? merged(off, on) : merged(on, off);
            const Wire kept = synthesise(base);
            const Wire change = synthesise(difference(base, positive ? on : off));
            return gate(Operation::bit_xor, kept,
                        gate(positive ? Operation::bit_and : Operation::and_not, change, input));
        }
        const Wire when_off = synthesise(off);
        const Wire change = gate(Operation::bit_xor, when_off, synthesise(on));
        return gate(Operation::bit_xor, when_off, gate(Operation::bit_and, input, change));
    }

    std::vector<Wire> inputs_;
    Expansion expansion_;
    std::map<TruthTable, Wire> made_;
    Circuit circuit_;
};

/// The bits of the next state, from `lives`, the output of the birth and survival tables. With more than two states, a
/// ripple-carry increment takes each dying or fading cell to its next state, and from the last to 0.
std::vector<Wire> next_state(CircuitBuilder& builder, Wire lives, int states) {
    const int planes = CellType::discrete(states).planes();
    if (planes == 1)
        return {lives};
    Wire fading = Circuit::zero;
    Wire last = Circuit::one;
    for (int plane = 0; plane < planes; ++plane) {
        if (plane > 0)
            fading = builder.gate(Operation::bit_or, fading, Circuit::first_plane + plane);
        if (((states - 1) >> plane & 1) != 0) // no higher state exists, so its other digits need no test
            last = builder.gate(Operation::bit_and, last, Circuit::first_plane + plane);
    }
    const Wire alive = builder.gate(Operation::and_not, lives, fading);
    Wire carry = builder.gate(Operation::bit_or, fading, builder.gate(Operation::and_not, Circuit::alive, alive));
    std::vector<Wire> outputs;
    for (int plane = 0; plane < planes; ++plane) {
        const Wire digit = Circuit::first_plane + plane;
        outputs.push_back(builder.gate(Operation::and_not, builder.gate(Operation::bit_xor, digit, carry), last));
        if (plane + 1 < planes)
            carry = builder.gate(Operation::bit_and, digit, carry);
    }
    outputs[0] = builder.gate(Operation::bit_or, outputs[0], alive);
    return outputs;
}

/// Builds the circuit for a rule, expanding on `inputs` from last to first. `fate(alive, number)` gives each truth
/// table entry, where bit i of `number` is the wire first_digit + i.
template <class Fate>
Circuit build(const std::vector<Wire>& inputs, Expansion expansion, Wire first_digit, int states, Fate fate) {
    TruthTable table(std::size_t{1} << inputs.size(), '-');
    for (std::size_t row = 0; row < table.size(); ++row) {
        bool alive = false;
        unsigned number = 0;
        for (std::size_t place = 0; place < inputs.size(); ++place) {
            if ((row >> place & 1) == 0)
                continue;
            if (inputs[place] == Circuit::alive)
                alive = true;
            else
                number |= 1U << (inputs[place] - first_digit);
        }
        table[row] = fate(alive, number);
    }
    CircuitBuilder builder(inputs, expansion);
    return builder.finish(next_state(builder, builder.synthesise(table), states));
}

/// The number of live neighbours that the bits of the tally stand for. It is outside 0 to 8 if no cells give them.
int neighbours_in(unsigned tally, bool alive) {
    constexpr std::array<int, 4> digits_set = {0, 3, 2, 1}; // by "odd" and "mixed"
    return digits_set.at(tally & 3) + 2 * digits_set.at(tally >> 2) - (alive ? 1 : 0);
}

/// B3/S23 in six gates. An exhaustive search found no circuit of five.
Circuit conway_circuit(int states) {
    constexpr Wire ones_odd = Circuit::first_tally;
    constexpr Wire ones_mixed = ones_odd + 1;
    constexpr Wire twos_odd = ones_odd + 2;
    constexpr Wire twos_mixed = ones_odd + 3;
    CircuitBuilder builder({});
    const Wire all_ones = builder.gate(Operation::and_not, ones_odd, ones_mixed);
    const Wire twos_fit = builder.gate(Operation::bit_xor, twos_mixed, all_ones);
    const Wire three_or_four =
        builder.gate(Operation::and_not, twos_fit, builder.gate(Operation::bit_xor, ones_mixed, twos_odd));
    const Wire lives =
        builder.gate(Operation::bit_and, three_or_four, builder.gate(Operation::bit_or, ones_odd, Circuit::alive));
    return builder.finish(next_state(builder, lives, states));
}

/// A circuit's size depends on the kind and order of expansion, so this tries all 360 and keeps the smallest.
Circuit counting_circuit(Counts counts, int states) {
    const auto fate = [&](bool alive, unsigned tally) {
        const int count = neighbours_in(tally, alive);
        return count < 0 || count > 8 ? '-' : ((alive ? counts.survival : counts.birth)[count] ? '1' : '0');
    };
    constexpr Wire tally = Circuit::first_tally;
    std::vector<Wire> order = {Circuit::alive, tally, tally + 1, tally + 2, tally + 3};
    std::vector<Circuit> circuits;
    for (bool more = true; more; more = std::ranges::next_permutation(order).found) {
        for (const Expansion expansion : {Expansion::shannon, Expansion::positive_davio, Expansion::negative_davio})
            circuits.push_back(build(order, expansion, tally, states, fate));
    }
    return *std::ranges::min_element(circuits, {}, [](const Circuit& circuit) { return circuit.gates.size(); });
}

/// Builds the circuit for `next(state, number)`, which is negative where it does not matter. Bit i of `number` is the
/// wire first_digit + i.
template <class Next>
Circuit build_states(const std::vector<Wire>& inputs, Wire first_digit, int states, const Next& next) {
    std::vector<TruthTable> tables(CellType::discrete(states).planes());
    for (std::size_t row = 0; row < std::size_t{1} << inputs.size(); ++row) {
        int state = 0;
        unsigned number = 0;
        for (std::size_t place = 0; place < inputs.size(); ++place) {
            if ((row >> place & 1) != 0 && inputs[place] >= Circuit::first_plane)
                state |= 1 << (inputs[place] - Circuit::first_plane);
            else if ((row >> place & 1) != 0)
                number |= 1U << (inputs[place] - first_digit);
        }
        const int result = state < states ? next(state, number) : -1;
        for (std::size_t plane = 0; plane < tables.size(); ++plane)
            tables[plane] += result < 0 ? '-' : static_cast<char>('0' + (result >> plane & 1));
    }
    CircuitBuilder builder(inputs);
    std::vector<Wire> outputs(tables.size());
    std::ranges::transform(tables, outputs.begin(), [&](const TruthTable& table) { return builder.synthesise(table); });
    return builder.finish(outputs);
}

} // namespace

Circuit circuit_for(int states, const std::function<int(int, unsigned)>& next) {
    const auto by_count = [&](int state, int count) {
        return count < 0 || count > 8 ? -1 : next(state, (1U << count) - 1);
    };
    const auto by_tally = [&](int state, unsigned tally) { return by_count(state, neighbours_in(tally, state == 1)); };
    bool counts = true;
    for (int state = 0; state < states; ++state) {
        for (unsigned mask = 0; mask < neighbour_masks; ++mask)
            counts = counts && next(state, mask) == by_count(state, std::popcount(mask));
    }
    const Wire digit = counts ? Circuit::first_tally : Circuit::first_neighbour;
    std::vector<Wire> order(counts ? 4 : 8);
    std::iota(order.begin(), order.end(), digit);
    for (int plane = 0; plane < CellType::discrete(states).planes(); ++plane)
        order.push_back(Circuit::first_plane + plane);
    Circuit circuit = counts ? build_states(order, digit, states, by_tally) : build_states(order, digit, states, next);
    circuit.counts = counts;
    return circuit;
}

Circuit circuit_for(const Transitions& rule) {
    if (const auto counts = rule.counts(); counts && rule.neighbourhood == Neighbourhood::moore) {
        Circuit circuit = counts == Transitions::conway().counts() ? conway_circuit(rule.states)
                                                                   : counting_circuit(*counts, rule.states);
        circuit.counts = true;
        return circuit;
    }
    std::vector<Wire> order;
    for (Wire wire = Circuit::alive; wire < Circuit::first_tally; ++wire)
        order.push_back(wire);
    return build(order, Expansion::shannon, Circuit::first_neighbour, rule.states,
                 [&](bool alive, unsigned mask) { return (alive ? rule.survival : rule.birth)[mask] ? '1' : '0'; });
}

} // namespace betalife::life
