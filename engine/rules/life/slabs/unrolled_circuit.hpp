#pragma once

#include "engine/rules/life/circuit.hpp"

namespace betalife::life {

/// A rule's Circuit, repeated for a patch of cells that is two wide and some rows high. It includes the gates that
/// count neighbours, which the patch's cells share.
struct UnrolledCircuit {
    static constexpr Coord columns = 2;

    /// An index into `nodes`.
    using Id = int;

    /// One bit of a cell's state. The patch's first cell is at (0, 0).
    struct Bit {
        Point cell;
        int plane = 0;
    };

    enum class Kind : std::uint8_t { zero, one, input, gate, output };

    /// Truth tables are indexed by the operands' values, of which the first is the highest bit. These are the tables of
    /// the operands themselves, so `a & b` is the table of an AND.
    static constexpr std::uint8_t a = 0xF0;
    static constexpr std::uint8_t b = 0xCC;
    static constexpr std::uint8_t c = 0xAA;

    struct Node {
        Kind kind = Kind::zero;
        /// For a gate.
        std::uint8_t table = 0;
        /// Earlier nodes: up to three for a gate, and one for an output.
        std::vector<Id> operands;
        /// For an input or an output.
        Bit bit;
    };

    /// In order of evaluation. Each one is used.
    std::vector<Node> nodes;

    /// Its gates are a & b, a | b, a ^ b and ~a & b.
    UnrolledCircuit(const Circuit& circuit, Coord rows);

    /// Merges gates into fewer, with up to three operands and any table.
    void fuse_gates();

    /// Interleaves independent gates, so that the processor need not look far ahead to keep its units busy. It tries to
    /// keep no more values at a time than there are `registers`.
    void schedule(int registers);

private:
    void drop_unused();
    /// Keeps these nodes, in this order.
    void reorder(const std::vector<Id>& order);
};

/// The table that results if a gate's operands have these tables.
std::uint8_t apply_table(std::uint8_t table, std::array<std::uint8_t, 3> operands);

} // namespace betalife::life
