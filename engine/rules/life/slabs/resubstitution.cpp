// Resubstitution rewires one gate to other wires that give the same result wherever the outputs depend on it. Gates
// that lose their last reader are dropped. A random walk of such moves keeps finding new savings.

#include "engine/rules/life/slabs/resubstitution.hpp"

#include "engine/base/random.hpp"
#include "engine/cells/bit_grid.hpp"

namespace betalife::life {
namespace {

/// For a circuit with so few inputs that all their combinations fit in Words.
template <std::size_t Words>
class Resubstitution {
public:
    using Wire = Circuit::Wire;
    using Gate = Circuit::Gate;
    using enum Circuit::Operation;

    Resubstitution(Circuit circuit, std::vector<Wire> inputs)
        : circuit_(std::move(circuit)), inputs_(std::move(inputs)),
          tables_(Circuit::first_gate + circuit_.gates.size() + slack + spare_gates), flipped_(tables_.size()) {
        tables_[Circuit::one].fill(~Word{0});
        for (std::size_t index = 0; index < inputs_.size(); ++index) {
            for (std::size_t row = 0; row < Words * word_bits; ++row)
                tables_[inputs_[index]][row / word_bits] |= Word{row >> index & 1} << row % word_bits;
        }
        inputs_.push_back(Circuit::one);
        tidy();
    }

    Circuit walk(int moves) {
        Circuit best = circuit_;
        for (; moves > 0 && !circuit_.gates.empty(); --moves) {
            const std::size_t gates = circuit_.gates.size();
            const auto wire = static_cast<Wire>(random_.between(Circuit::first_gate, wires() - 1));
            const Table care = care_set(wire);
            if (gates < best.gates.size() + slack)
                add_spare_gates();
            const Gate other = choose_gate(tables_[wire], care).value_or(gate(wire));
            if (std::exchange(gate(wire), other) != other)
                tidy();
            else
                circuit_.gates.resize(gates);
            if (circuit_.gates.size() < best.gates.size())
                best = circuit_;
        }
        return best;
    }

private:
    /// How many gates the walk may add to its best, to get out of a local minimum, and from how many it picks one.
    static constexpr std::size_t slack = 2;
    static constexpr std::size_t spare_gates = 8;

    /// A wire's value for each combination of the inputs.
    using Table = std::array<Word, Words>;

    [[nodiscard]] Wire wires() const { return Circuit::first_gate + static_cast<Wire>(circuit_.gates.size()); }
    Gate& gate(Wire wire) { return circuit_.gates[wire - Circuit::first_gate]; }

    static Word apply(Circuit::Operation operation, Word a, Word b) {
        return operation == bit_and ? a & b : (operation == bit_or ? a | b : (operation == bit_xor ? a ^ b : a & ~b));
    }

    static Table apply(Circuit::Operation operation, Table a, const Table& b) {
        for (std::size_t word = 0; word < Words; ++word)
            a[word] = apply(operation, a[word], b[word]);
        return a;
    }

    /// The combinations in which inverting this wire would change an output. It also lists in `divisors_` the wires
    /// that do not depend on this one.
    Table care_set(Wire wire) {
        depends_.assign(wires(), 0);
        depends_[wire] = 1;
        flipped_[wire] = apply(bit_xor, tables_[wire], tables_[Circuit::one]);
        divisors_ = inputs_;
        const auto value = [&](Wire one) -> const Table& { return depends_[one] != 0 ? flipped_[one] : tables_[one]; };
        for (Wire other = Circuit::first_gate; other < wires(); ++other) {
            const auto [operation, first, second] = gate(other);
            if (depends_[first] != 0 || depends_[second] != 0) {
                flipped_[other] = apply(operation, value(first), value(second));
                depends_[other] = 1;
            } else if (other != wire) {
                divisors_.push_back(other);
            }
        }
        Table care{};
        for (const Wire output : circuit_.outputs)
            care = apply(bit_or, care, apply(bit_xor, tables_[output], value(output)));
        return care;
    }

    void add_spare_gates() {
        const auto last = std::ssize(divisors_) - 1;
        for (std::size_t added = 0; added < spare_gates; ++added) {
            const Gate spare{static_cast<Circuit::Operation>(random_.between(0, 3)),
                             divisors_[random_.between(0, last)], divisors_[random_.between(0, last)]};
            tables_[wires()] = apply(spare.operation, tables_[spare.first], tables_[spare.second]);
            divisors_.push_back(wires());
            circuit_.gates.push_back(spare);
        }
    }

    /// A random gate on the divisors that equals `wanted` within `care`. The AND of a wire with itself stands for that
    /// wire, and is preferred.
    std::optional<Gate> choose_gate(const Table& wanted, const Table& care) {
        const auto fits = [&](Gate one) {
            for (std::size_t word = 0; word < Words; ++word) {
                if (((apply(one.operation, tables_[one.first][word], tables_[one.second][word]) ^ wanted[word]) &
                     care[word]) != 0)
                    return false;
            }
            return true;
        };
        std::optional<Gate> chosen;
        std::int64_t found = 0;
        const auto offer = [&](Gate one) {
            if (fits(one) && random_.between(0, found++) == 0)
                chosen = one;
        };
        const Table ones = apply(bit_and, wanted, care);
        const Table zeros = apply(and_not, care, wanted);
        for (const Wire first : divisors_) {
            const bool covers = apply(and_not, ones, tables_[first]) == Table{};
            const bool within = apply(bit_and, zeros, tables_[first]) == Table{};
            if (covers && within)
                return Gate{bit_and, first, first};
            for (const Wire second : divisors_) {
                if (second == first && !covers)
                    break;
                if (covers)
                    offer({and_not, first, second});
                if (second < first && (covers || within))
                    offer({covers ? bit_and : bit_or, second, first});
                if (second < first)
                    offer({bit_xor, second, first});
            }
        }
        return chosen;
    }

    Wire copy_gate(Wire wire, std::vector<Gate>& sorted) {
        if (wire < Circuit::first_gate)
            return wire;
        if (moved_to_[wire] != Circuit::zero)
            return moved_to_[wire];
        const auto [operation, first, second] = gate(wire);
        if (operation == bit_and && first == second)
            return copy_gate(first, sorted);
        const Gate copy{operation, copy_gate(first, sorted), copy_gate(second, sorted)};
        sorted.push_back(copy);
        return moved_to_[wire] = Circuit::first_gate + static_cast<Wire>(sorted.size()) - 1;
    }

    /// Drops the unused gates, puts the rest in order of evaluation, and computes their tables.
    void tidy() {
        moved_to_.assign(wires(), Circuit::zero);
        std::vector<Gate> sorted;
        sorted.reserve(circuit_.gates.size());
        for (Wire& output : circuit_.outputs)
            output = copy_gate(output, sorted);
        circuit_.gates = std::move(sorted);
        for (Wire wire = Circuit::first_gate; wire < wires(); ++wire)
            tables_[wire] = apply(gate(wire).operation, tables_[gate(wire).first], tables_[gate(wire).second]);
    }

    Circuit circuit_;
    std::vector<Wire> inputs_;
    std::vector<Table> tables_;
    Random random_{1};
    // Scratch space.
    std::vector<Table> flipped_;
    std::vector<std::uint8_t> depends_;
    std::vector<Wire> divisors_;
    std::vector<Wire> moved_to_;
};

} // namespace

Circuit with_fewer_gates(const Circuit& circuit) {
    std::vector<Circuit::Wire> inputs;
    for (Circuit::Wire wire = Circuit::alive; wire < Circuit::first_gate; ++wire) {
        const auto reads = [&](Circuit::Gate gate) { return gate.first == wire || gate.second == wire; };
        if (std::ranges::any_of(circuit.gates, reads))
            inputs.push_back(wire);
    }
    // A move takes longer in a large circuit.
    const auto moves = static_cast<int>(150'000 / std::max<std::size_t>(circuit.gates.size(), 60));
    if (inputs.size() <= 6)
        return Resubstitution<1>(circuit, inputs).walk(moves);
    return inputs.size() <= 9 ? Resubstitution<8>(circuit, inputs).walk(moves) : circuit;
}

} // namespace betalife::life
