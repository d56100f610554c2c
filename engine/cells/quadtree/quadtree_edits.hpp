#pragma once

// Making one quadtree from others. Each node is visited about once, however often it occurs, and nodes that do not
// change are shared.

#include "engine/cells/quadtree/quadtree.hpp"
#include "engine/cells/turn.hpp"

namespace betalife {

/// Throws InputError if that takes cells out of reach.
Quadtree moved(const Quadtree& tree, BigPoint by);

/// Only the cells inside `area`.
Quadtree cropped(const Quadtree& tree, Rect area);
/// Only the cells outside `area`.
Quadtree cleared(const Quadtree& tree, Rect area);
/// The cells of `over` that are not dead replace those of `under`, which has the same type.
Quadtree overlaid(const Quadtree& under, const Quadtree& over);
/// Turned about the origin.
Quadtree turned(const Quadtree& tree, Turn turn);
/// With another number of states. Those that `type` lacks become dead.
Quadtree converted(const Quadtree& tree, CellType type);
/// How many cells are alive in `a` and dead in `b`.
BigInt count_only_in(const Quadtree& a, const Quadtree& b);
bool operator==(const Quadtree& a, const Quadtree& b);

} // namespace betalife
