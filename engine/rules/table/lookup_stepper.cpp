#include "engine/base/thread_pool.hpp"
#include "engine/cells/block_map.hpp"
#include "engine/rules/table/byte_block.hpp"

#include <cstring>
#include <deque>

namespace betalife::table {
namespace {

/// Steps a grid in tiles of 48×48 cells, each with a rim of 8, for up to eight generations in a pass. A tile is skipped
/// if the previous pass had the same length and changed nothing in the tile or its rim.
class LookupStepper final : public CpuStepper {
public:
    explicit LookupStepper(LookupPtr lookup) : lookup_(std::move(lookup)) {}

    void advance(Field& cells, Field& spare, const Topology& grid, Generation generations, ThreadPool& pool) override {
        while (generations > 0) {
            const Coord length = std::min(saturated(generations), rim);
            if (std::exchange(last_length_, length) != length) {
                active_ = Tiles(grid, true);
                next_active_ = Tiles(grid, false);
            }
            run_pass(cells.bits(), spare.bits(), grid, pool);
            std::swap(active_, next_active_);
            swap(cells, spare);
            generations -= length;
        }
    }

    void invalidate() override { last_length_ = 0; }

private:
    static constexpr Coord rim = 8;
    static constexpr Coord inside = ByteBlock::side - 2 * rim;
    using Tiles = BlockMap<inside, inside>;

    // A thread takes whole rows of tiles, since tiles side by side share words.
    void run_pass(const BitGrid& cells, BitGrid& next, const Topology& grid, ThreadPool& pool) {
        constexpr Coord least_tiles_per_thread = 8;
        const Coord threads = std::clamp<Coord>(std::exchange(stepped_, 0) / least_tiles_per_thread, 1, pool.threads());
        while (std::ssize(blocks_) < threads)
            blocks_.emplace_back(lookup_);
        std::atomic<Coord> next_row = 0;
        std::atomic<Coord> stepped = 0;
        pool.run(threads, [&](std::int64_t thread) {
            for (Coord row = next_row++; row < active_.size().height; row = next_row++) {
                active_.take_row(row, [&](Coord first, Coord end) {
                    stepped += end - first;
                    for (Coord column = first; column < end; ++column)
                        step_tile(blocks_[thread], cells, next, grid, Rect{column, row, 1, 1}.in_cells(Tiles::block));
                });
            }
        });
        stepped_ = stepped;
    }

    void step_tile(ByteBlock& block, const BitGrid& cells, BitGrid& next, const Topology& grid, Rect tile) {
        const Rect around = tile.grown(rim, rim);
        std::array<BlockStepper::Plane, 8> storage;
        const std::span planes = std::span(storage).first(cells.planes());
        std::memset(planes.data(), 0, planes.size_bytes()); // GCC makes a fill copy a blank plane to each
        // The loops walk by pointer, since after each store the compiler would have to read the grid's layout again.
        const Coord pitch = std::ssize(cells.row(0));
        grid.for_each_image(around, [&](Rect part, Point shift) {
            const Point at = part.corner() + shift - around.corner();
            for (int plane = 0; plane < cells.planes(); ++plane) {
                const Word* source = cells.row(part.y, plane).data();
                for (Coord y = 0; y < part.height; ++y)
                    planes[plane][at.y + y] |= read_bits(source + y * pitch, part.x, part.width) << at.x;
            }
        });

        const Rect own = tile.clipped(grid.bounds);
        block.advance(planes, static_cast<int>(last_length_), own.moved(-around.corner()),
                      grid.with_extent_of(Edge::wrap, around).moved(-around.corner()));
        Word change = 0;
        for (int plane = 0; plane < cells.planes(); ++plane) {
            const Word* before = cells.row(own.y, plane).data();
            Word* after = next.row(own.y, plane).data();
            for (Coord y = 0; y < own.height; ++y) {
                const Word row = planes[plane][rim + y] >> rim & low_bits(own.width);
                change |= row ^ read_bits(before + y * pitch, own.x, own.width);
                write_bits(after + y * pitch, own.x, own.width, row);
            }
        }
        if (change != 0)
            next_active_.mark(own.grown(rim, rim));
    }

    LookupPtr lookup_;
    std::deque<ByteBlock> blocks_;
    /// The tiles to step in this pass, and those marked for the next.
    Tiles active_;
    Tiles next_active_;
    Coord last_length_ = 0;
    /// How many tiles the last pass stepped, as an estimate of the next one's work.
    Coord stepped_ = 0;
};

class LookupBlockStepper final : public BlockStepper {
public:
    explicit LookupBlockStepper(const LookupPtr& lookup) : block_(lookup) {}

    void advance(std::span<Plane> planes, int generations) override {
        block_.advance(planes, generations, {side / 4, side / 4, side / 2, side / 2}, Rect::of({side, side}));
    }

private:
    ByteBlock block_;
};

} // namespace

std::unique_ptr<CpuStepper> make_lookup_stepper(const LookupPtr& lookup) {
    return std::make_unique<LookupStepper>(lookup);
}

std::unique_ptr<BlockStepper> make_lookup_block_stepper(const LookupPtr& lookup) {
    return std::make_unique<LookupBlockStepper>(lookup);
}

} // namespace betalife::table
