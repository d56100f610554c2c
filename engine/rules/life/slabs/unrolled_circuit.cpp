#include "engine/rules/life/slabs/unrolled_circuit.hpp"

#include <map>

namespace betalife::life {
namespace {

using Id = UnrolledCircuit::Id;
using Kind = UnrolledCircuit::Kind;
using Node = UnrolledCircuit::Node;

/// Makes each node when it is first asked for, and only once. So the cells share gates without a plan, and a value is
/// computed shortly before its first use, which keeps few alive at a time.
class Unroller {
public:
    Unroller(const Circuit& circuit, std::vector<Node>& nodes) : circuit_(circuit), nodes_(nodes) {}

    void add_cell(Point cell) {
        wires_.assign(Circuit::first_gate + circuit_.gates.size(), std::nullopt);
        for (int plane = 0; plane < planes(); ++plane) {
            const Id next = wire(cell, circuit_.outputs[plane]);
            nodes_.push_back({.kind = Kind::output, .operands = {next}, .bit = {cell, plane}});
        }
    }

private:
    /// Whether an odd number of three bits are set, and whether they are not all equal.
    struct Three {
        Id odd;
        Id mixed;
    };

    [[nodiscard]] int planes() const { return static_cast<int>(circuit_.outputs.size()); }

    Id add(const Node& node) {
        const auto [known, fresh] =
            made_.try_emplace({node.kind, node.table, node.operands, node.bit.cell.x, node.bit.cell.y, node.bit.plane},
                              static_cast<Id>(nodes_.size()));
        if (fresh)
            nodes_.push_back(node);
        return known->second;
    }

    Id gate(Circuit::Operation operation, Id first, Id second) {
        constexpr std::uint8_t a = UnrolledCircuit::a;
        constexpr std::uint8_t b = UnrolledCircuit::b;
        constexpr std::array<std::uint8_t, 4> tables = {a & b, a | b, a ^ b, ~a & b};
        if (operation == Circuit::Operation::and_not || first > second)
            std::swap(first, second);
        return add(
            {.kind = Kind::gate, .table = tables.at(static_cast<std::size_t>(operation)), .operands = {first, second}});
    }

    Id unlike(Id first, Id second) { return gate(Circuit::Operation::bit_xor, first, second); }

    Three three(Id first, Id second, Id third) {
        const Id before = unlike(first, second);
        const Id odd = unlike(before, third);
        return {odd, gate(Circuit::Operation::bit_or, before, unlike(second, third))};
    }

    Id input(Point cell, int plane) { return add({.kind = Kind::input, .bit = {cell, plane}}); }

    Id alive(Point cell) {
        Id state_one = input(cell, 0);
        for (int plane = 1; plane < planes(); ++plane)
            state_one = gate(Circuit::Operation::and_not, state_one, input(cell, plane));
        return state_one;
    }

    /// A digit of the sum of a cell and its left and right neighbours.
    Id row_sum(Point cell, bool twos) {
        const std::array row = {alive(cell - Point{1, 0}), alive(cell), alive(cell + Point{1, 0})};
        const Three sum = three(row[0], row[1], row[2]);
        const Id carry = unlike(sum.odd, sum.mixed);
        return twos ? carry : sum.odd;
    }

    Id tally(Point cell, int index) {
        const bool twos = index >= 2;
        const std::array digits = {row_sum(cell - Point{0, 1}, twos), row_sum(cell, twos),
                                   row_sum(cell + Point{0, 1}, twos)};
        const Three sum = three(digits[0], digits[1], digits[2]);
        return index % 2 == 0 ? sum.odd : sum.mixed;
    }

    Id new_wire(Point cell, Circuit::Wire index) {
        if (index >= Circuit::first_gate) {
            const Circuit::Gate own = circuit_.gates[index - Circuit::first_gate];
            const Id first = wire(cell, own.first);
            return gate(own.operation, first, wire(cell, own.second));
        }
        if (index >= Circuit::first_plane)
            return input(cell, index - Circuit::first_plane);
        if (index >= Circuit::first_tally)
            return tally(cell, index - Circuit::first_tally);
        if (index >= Circuit::first_neighbour)
            return alive(cell + neighbour_offsets.at(index - Circuit::first_neighbour));
        if (index == Circuit::alive)
            return alive(cell);
        return add({.kind = index == Circuit::one ? Kind::one : Kind::zero});
    }

    Id wire(Point cell, Circuit::Wire index) {
        std::optional<Id>& known = wires_[index];
        if (!known)
            known = new_wire(cell, index);
        return *known;
    }

    const Circuit& circuit_;
    std::vector<Node>& nodes_;
    std::map<std::tuple<Kind, std::uint8_t, std::vector<Id>, Coord, Coord, int>, Id> made_;
    /// The nodes of the present cell's wires.
    std::vector<std::optional<Id>> wires_;
};

std::vector<int> count_readers(const std::vector<Node>& nodes) {
    std::vector<int> readers(nodes.size());
    for (const Node& node : nodes) {
        for (const Id operand : node.operands)
            ++readers[operand];
    }
    return readers;
}

/// A cut is a sorted set of nodes whose values decide a later node's.
using Cut = std::vector<Id>;

std::uint8_t table_over(const Cut& cut, Id id, const std::vector<Node>& nodes) {
    if (const auto leaf = std::ranges::find(cut, id); leaf != cut.end())
        return std::array{UnrolledCircuit::a, UnrolledCircuit::b, UnrolledCircuit::c}.at(leaf - cut.begin());
    const Node& node = nodes[id];
    return apply_table(node.table,
                       {table_over(cut, node.operands[0], nodes), table_over(cut, node.operands[1], nodes)});
}

/// The cuts of at most three nodes that join one of `first` and one of `second`.
std::vector<Cut> joined_cuts(const std::vector<Cut>& first, const std::vector<Cut>& second) {
    std::vector<Cut> cuts;
    for (const Cut& left : first) {
        for (const Cut& right : second) {
            Cut both;
            std::ranges::set_union(left, right, std::back_inserter(both));
            if (both.size() <= 3 && std::ranges::find(cuts, both) == cuts.end())
                cuts.push_back(std::move(both));
        }
    }
    return cuts;
}

} // namespace

std::uint8_t apply_table(std::uint8_t table, std::array<std::uint8_t, 3> operands) {
    unsigned result = 0;
    for (unsigned row = 0; row < 8; ++row) {
        const unsigned index =
            (operands[0] >> row & 1U) << 2 | (operands[1] >> row & 1U) << 1 | (operands[2] >> row & 1U);
        result |= (table >> index & 1U) << row;
    }
    return static_cast<std::uint8_t>(result);
}

UnrolledCircuit::UnrolledCircuit(const Circuit& circuit, Coord rows) {
    Unroller unroller(circuit, nodes);
    for (Coord y = 0; y < rows; ++y) {
        for (Coord x = 0; x < columns; ++x)
            unroller.add_cell({x, y});
    }
    drop_unused();
}

// This is technology mapping by area flow, as for an FPGA: each gate takes the cut with the fewest gates behind it,
// where a gate with several readers counts for each in part.
void UnrolledCircuit::fuse_gates() {
    const std::vector<int> readers = count_readers(nodes);
    std::vector<std::vector<Cut>> cuts(nodes.size());
    std::vector<double> flow(nodes.size());
    const auto flow_of = [&](const Cut& cut) {
        double gates = 1;
        for (const Id leaf : cut)
            gates += flow[leaf] / readers[leaf];
        return gates;
    };
    std::vector<Node> fused = nodes;
    for (Id id = 0; id < std::ssize(nodes); ++id) {
        if (nodes[id].kind == Kind::gate) {
            cuts[id] = joined_cuts(cuts[nodes[id].operands[0]], cuts[nodes[id].operands[1]]);
            const Cut& best = *std::ranges::min_element(cuts[id], {}, flow_of);
            flow[id] = flow_of(best);
            fused[id] = {.kind = Kind::gate, .table = table_over(best, id, nodes), .operands = best};
        }
        cuts[id].push_back({id});
    }
    nodes = std::move(fused);
    drop_unused();
}

void UnrolledCircuit::drop_unused() {
    std::vector<bool> used(nodes.size());
    for (auto id = std::ssize(nodes) - 1; id >= 0; --id) {
        used[id] = used[id] || nodes[id].kind == Kind::output;
        for (const Id operand : nodes[id].operands)
            used[operand] = used[operand] || used[id];
    }
    std::vector<Id> order;
    for (Id id = 0; id < std::ssize(nodes); ++id) {
        if (used[id])
            order.push_back(id);
    }
    reorder(order);
}

// List scheduling: the next node is the first whose operands were made long enough ago, among the next few.
void UnrolledCircuit::schedule(int registers) {
    constexpr std::ptrdiff_t window = 30;
    constexpr int latency = 6; // in instructions
    constexpr int kept_for_inputs = 2;
    std::vector<int> readers = count_readers(nodes);
    std::vector<int> ready_at(nodes.size(), std::numeric_limits<int>::max());
    std::vector<Id> order;
    std::vector<Id> waiting;
    for (Id id = 0; id < std::ssize(nodes); ++id) {
        (nodes[id].operands.empty() ? order : waiting).push_back(id);
        ready_at[id] = nodes[id].operands.empty() ? 0 : ready_at[id];
    }
    const auto added_values = [&](Id id) {
        int added = nodes[id].kind == Kind::gate ? 1 : 0;
        for (const Id operand : nodes[id].operands)
            added -= nodes[operand].kind == Kind::gate && readers[operand] == 1 ? 1 : 0;
        return added;
    };
    int values = 0;
    for (int now = 0; !waiting.empty(); ++now) {
        const auto start_of = [&](Id id) {
            int start = id == waiting.front() || values + added_values(id) <= registers - kept_for_inputs
                            ? now
                            : std::numeric_limits<int>::max();
            for (const Id operand : nodes[id].operands)
                start = std::max(start, ready_at[operand]);
            return start;
        };
        const auto next = std::ranges::min_element(
            waiting.begin(), waiting.begin() + std::min(std::ssize(waiting), window), {}, start_of);
        values += added_values(*next);
        for (const Id operand : nodes[*next].operands)
            --readers[operand];
        ready_at[*next] = now + latency;
        order.push_back(*next);
        waiting.erase(next);
    }
    reorder(order);
}

void UnrolledCircuit::reorder(const std::vector<Id>& order) {
    std::vector<Id> moved_to(nodes.size());
    std::vector<Node> kept;
    for (const Id id : order) {
        moved_to[id] = static_cast<Id>(kept.size());
        for (Id& operand : kept.emplace_back(std::move(nodes[id])).operands)
            operand = moved_to[operand];
    }
    nodes = std::move(kept);
}

} // namespace betalife::life
