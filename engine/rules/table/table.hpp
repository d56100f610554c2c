#pragma once

#include "engine/base/lines.hpp"
#include "engine/cells/geometry.hpp"

#include <bitset>
#include <vector>

// A rule file's transitions, as they are written. The reference engine reads these, and the fast engines a Diagram.
namespace betalife::table {

using State = std::uint8_t;
using StateSet = std::bitset<256>;

/// A @TABLE: a list of transitions, of which the first that matches counts. If none does, the cell stays as it is.
struct Table {
    /// A variable, or else a plain state as a list of one.
    struct Term {
        std::vector<State> states;
        StateSet set;
    };

    struct Transition {
        /// Indices into `terms`: the cell, then its neighbours, then its next state.
        std::vector<std::size_t> terms;
        /// The variables that occur more than once, and so have one value throughout. They are in the order of their
        /// names. Where several choices match, Golly takes the first, counting with the first variable as the lowest
        /// digit.
        std::vector<std::size_t> bound;
        std::int64_t line = 0;
    };

    int states = 0;
    /// Where the inputs lie: the cell itself, and then a ring of neighbours.
    std::vector<Point> inputs;
    /// A transition also matches in this many equal turns of the ring, in their mirror images, or in any order.
    std::size_t rotations = 1;
    bool reflects = false;
    bool permutes = false;
    std::vector<Term> terms;
    std::vector<Transition> transitions;
};

/// A @TREE: a decision tree that looks at one input in each level.
struct Tree {
    int states = 0;
    /// From the root's on.
    std::vector<Point> inputs;
    /// `states` children for each node, of which the last is the root. Those of the lowest level are states.
    std::vector<std::uint32_t> children;
    std::vector<std::uint8_t> levels;
};

// These throw InputError with the line.
Table read_table(Lines lines);
Tree read_tree(Lines lines);

} // namespace betalife::table
