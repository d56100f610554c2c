#pragma once

#include "engine/base/thread_pool.hpp"
#include "engine/rules/life/tiles/tile_worker.hpp"

namespace betalife::life {

/// Steps the world tile by tile. A tile is skipped if the previous pass had the same length and changed nothing in the
/// tile or its rim: this pass would change nothing either, and both buffers already hold the tile's cells.
class TileStepper {
public:
    static constexpr Coord longest_pass = TileGroup::rim;

    explicit TileStepper(TileRule rule) : rule_(std::move(rule)) {}

    /// Between passes, the caller swaps `world` and `next`.
    void run_pass(const BitGrid& world, BitGrid& next, const Topology& grid, Coord generations, ThreadPool& pool);
    /// Makes the next pass step all tiles. It is needed after anything else has written to either buffer.
    void invalidate() { last_length_ = 0; }
    /// The share of the tiles that the last pass changed.
    [[nodiscard]] double changed_share() const;

private:
    /// One thread's range of tile rows. A thread steps its own range first, which is still in its cache, and then
    /// steals work from the others. The alignment avoids false sharing.
    struct alignas(64) Share {
        std::atomic<Coord> next = 0;
        Coord end = 0;
    };

    /// One thread's part of a pass. Returns the number of tiles that it stepped.
    Coord step_rows(TileWorker& worker, const TilePass& pass, std::span<Share> shares, std::size_t own);

    TileRule rule_;
    std::vector<TileWorker> workers_;
    /// The tiles to step in this pass, and those marked for the next.
    TileMap active_;
    TileMap next_active_;
    Coord last_length_ = 0;
    /// How many tiles the last pass stepped, as an estimate of the next one's work, and how many it changed.
    std::atomic<Coord> stepped_ = 0;
    std::atomic<Coord> changed_ = 0;
};

} // namespace betalife::life
