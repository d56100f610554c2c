#pragma once

#include "engine/rules/table/table.hpp"

#include <unordered_map>
#include <unordered_set>

namespace betalife::table {

/// A state, `unmatched`, or else a node that looks at an input.
using Node = std::uint32_t;
constexpr Node unmatched = 256;
constexpr Node first_branch = 257;

/// A rule of range 1 as an ordered decision diagram: the root looks at the first input, its children at the second, and
/// so on until a state is reached. Equal nodes are one.
struct Diagram {
    int states = 0;
    std::vector<Point> inputs;
    /// `states` children for each branch.
    std::vector<Node> children;
    Node root = unmatched;

    /// An outcome is its own child, so that every path has the full length.
    [[nodiscard]] Node child(Node node, int state) const {
        return node < first_branch ? node : children[std::size_t{node - first_branch} * states + state];
    }
};

/// Builds a Diagram from partial ones, of which the first that matches counts. It throws InputError when that takes too
/// much memory or work.
class DiagramBuilder {
public:
    DiagramBuilder(int states, std::vector<Point> inputs);
    DiagramBuilder(const DiagramBuilder&) = delete;
    DiagramBuilder& operator=(const DiagramBuilder&) = delete;

    /// The node whose child for each state is child(state).
    template <class Child>
    Node branch(Child child) {
        std::array<Node, 256> children;
        for (int state = 0; state < diagram_.states; ++state)
            children[state] = child(state);
        return intern(std::span(children).first(diagram_.states));
    }

    /// Puts a partial diagram after the earlier ones. All nodes that the caller holds are then void.
    void add(Node root);
    /// Whatever has not been matched stays as it is, which needs the cell itself to be the first input.
    Diagram finish();
    /// Counts work of the caller's own towards the limit, in about nanoseconds.
    void charge(std::int64_t work);

private:
    /// Hashes and compares nodes by their children.
    struct ByChildren {
        const Diagram* diagram;

        [[nodiscard]] std::string_view bytes(Node node) const;
        std::size_t operator()(Node node) const { return std::hash<std::string_view>{}(bytes(node)); }
        bool operator()(Node a, Node b) const { return bytes(a) == bytes(b); }
    };
    using Merges = std::unordered_map<std::uint64_t, Node>;

    Node intern(std::span<const Node> children);
    Node first_of(Node first, Node second, Merges& known);
    void merge_last_two();
    /// Drops the nodes that `parts_` no longer use.
    void collect_garbage();

    Diagram diagram_;
    std::unordered_set<Node, ByChildren, ByChildren> interned_;
    /// For each branch, whether it has no path to `unmatched`.
    std::vector<bool> total_;
    /// The diagrams so far, in order. They are merged in pairs of equal count, like the digits of a binary counter, so
    /// that a long table does not rebuild one large diagram for each line.
    std::vector<Node> parts_;
    std::uint64_t added_ = 0;
    std::size_t kept_entries_ = 0;
    std::int64_t work_ = 0;
};

/// Throws InputError, with the line, if the table would be too large.
Diagram compile(const Table& table);
Diagram compile(const Tree& tree);

} // namespace betalife::table
