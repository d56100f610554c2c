#pragma once

#include "engine/cells/snapshot.hpp"

#include <vector>

// engine/analysis/objects finds the objects that a pattern consists of: its still lifes, oscillators and spaceships.
// It works under any rule of two states on the 3×3 neighbourhood. Each file builds on those before it:
//
//   cell_list.hpp        a few live cells, as a sorted list
//   sparse_rule.hpp      steps such a list, with no limit to its extent
//   orbit.hpp            the phases of cells that repeat, in place or moved
//   naming.hpp           an orbit's apgcode, and its common name
//   pseudo_objects.hpp   splits an orbit into parts that need each other for nothing
//   separator.hpp        splits a pattern into objects, and so proves that it has settled
//   clustering.hpp       which cells of a world belong together, from watching it run
//   settle.hpp           runs a world until it has, and gives its ash and its lifespan
//   beta_limit.hpp       the β below which an object dies
namespace betalife {

/// Live cells in reading order.
using CellList = std::vector<Point>;

constexpr auto reading_order = [](Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; };

/// The cells that are not in state 0.
CellList cell_list(const Snapshot& cells);
/// Two-state cells, trimmed to their box. Throws InputError if that is past the limit of a grid.
Snapshot snapshot_of(const CellList& cells);

Rect box_of(const CellList& cells);
CellList moved(CellList cells, Point by);
/// True if one is the other, moved.
bool same_shape(const CellList& a, const CellList& b);

/// The groups that are left when any two cells with a common neighbour are joined.
std::vector<CellList> clusters_of(const CellList& cells);

} // namespace betalife
