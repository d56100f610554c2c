#pragma once

#include "engine/cells/block_map.hpp"
#include "engine/rules/life/tiles/tile_kernel.hpp"

#include <variant>

namespace betalife::life {

using TileMap = BlockMap<TileGroup::inside.width, TileGroup::inside.height>;

/// The kernel that a rule runs on, from the quickest to the most general. Conway stands for B3/S23 itself.
struct Conway {};
using TileRule = std::variant<Conway, CountPolynomial, GateProgram>;

/// One pass over a world, which advances it by at most TileGroup::rim generations from `world` into `next`.
struct TilePass {
    const BitGrid& world;
    BitGrid& next;
    const Topology& grid;
    Coord generations;
    /// The pass marks here each tile that the next pass must step, because a cell in it or in its rim changed.
    TileMap& next_active;
};

/// One thread's scratch space: copies tiles out of the world, advances them, and copies them into the next world.
class TileWorker {
public:
    explicit TileWorker(const TileRule& rule);

    /// Advances up to TileGroup::lanes tiles, each given by the top left cell of its inside.
    void advance(const TilePass& pass, std::span<const Point> corners);
    /// How many tiles have changed since the last call.
    Coord take_changed_tiles() { return std::exchange(changed_tiles_, 0); }

private:
    using Planes = std::vector<TileGroup::Plane>;

    void step(const Planes& cells, Planes& next, Coord first, Coord end);
    /// Fills inside_world_ with a mask that clears the cells past a dead edge. Returns false, and leaves it alone, if
    /// no tile needs one.
    bool mark_inside_world(const TilePass& pass, std::span<const Point> corners);

    const TileRule* rule_;
    /// The tiles as they were loaded, and the two buffers that later generations alternate between.
    Planes start_;
    std::array<Planes, 2> later_;
    std::vector<TileGroup::Strip> slots_;
    Coord changed_tiles_ = 0;
    TileGroup::Plane inside_world_;
};

} // namespace betalife::life
