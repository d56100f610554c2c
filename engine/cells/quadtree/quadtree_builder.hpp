#pragma once

#include "engine/cells/quadtree/quadtree.hpp"

namespace betalife {

/// Collects cells in any order, keeping only the leaves that have some.
class QuadtreeBuilder {
public:
    explicit QuadtreeBuilder(CellType type) : type_(type) {}

    /// Sets `length` cells of one row. Throws InputError if the leaves would take more memory than the largest grid.
    void fill(Point first, Coord length, int state);
    [[nodiscard]] Quadtree finish() const;

private:
    CellType type_;
    /// By the leaves' own coordinates.
    std::unordered_map<Point, LeafPlanes, ByteHash> leaves_;
};

Quadtree quadtree_of(const BitGrid& cells, Point corner);

} // namespace betalife
