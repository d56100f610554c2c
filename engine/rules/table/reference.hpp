#pragma once

#include "engine/cells/grid.hpp"
#include "engine/cells/topology.hpp"
#include "engine/rules/table/table.hpp"

#include <functional>

// The reference engine's steps for rule files. They read the transitions as they are written.
namespace betalife::table {

/// The states of a cell's inputs, in their order. Any further entries are 0.
using Inputs = std::array<State, 9>;

/// Gives each cell next(the states at these offsets from it).
void step_each_cell(Grid<State>& cells, Edges edges, std::span<const Point> offsets,
                    const std::function<State(const Inputs&)>& next);

void step_reference(Grid<State>& cells, Edges edges, const Table& table);
void step_reference(Grid<State>& cells, Edges edges, const Tree& tree);

} // namespace betalife::table
