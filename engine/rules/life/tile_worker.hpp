#pragma once

#include "engine/core/edges.hpp"
#include "engine/rules/life/tile_kernel.hpp"

namespace betalife::life {

/// One thread's scratch space: copies a tile out of the world, advances it, and copies it into the next world.
class TileWorker {
public:
    /// Without a circuit it runs Conway's rule, which has a kernel of its own.
    void prepare(const Circuit* circuit);

    /// Advances `inside` by up to Tile::rim generations. True if any of its cells ends up different.
    bool advance(const BitGrid& world, BitGrid& next_world, Edges edges, Rect inside, Coord generations);

private:
    const Circuit* circuit_ = nullptr;
    std::vector<Tile::Plane> cells_;
    std::vector<Tile::Plane> next_;
    std::vector<Tile::Plane> wires_;
};

} // namespace betalife::life
