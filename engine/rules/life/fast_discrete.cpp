#include "engine/rules/life/fast_discrete.hpp"

#include "engine/core/thread_pool.hpp"
#include "engine/rules/life/tile_worker.hpp"

namespace betalife::life {
namespace {

/// Calls visit(index) for each tile along one axis whose rim holds cells of tile `at`.
template <class Visit>
void for_each_tile_near(Coord at, Coord count, bool wraps, Visit visit) {
    for (Coord other = std::max<Coord>(at - 1, 0); other < std::min(at + 2, count); ++other)
        visit(other);
    if (!wraps)
        return;
    // The last tile can be thinner than a rim, so the first also meets the one before it.
    if (at >= count - 2)
        visit(0);
    for (Coord other = std::max<Coord>(count - 2, 0); at == 0 && other < count; ++other)
        visit(other);
}

/// Steps tile by tile, several generations a pass. A tile is skipped when the last pass, of the same length, changed
/// nothing near it: this one would not either, and both buffers already hold its cells.
class TileStepper final : public FastStepper {
public:
    explicit TileStepper(const Transitions& rule) {
        if (rule != Transitions::conway())
            circuit_ = circuit_for(rule);
    }

    void advance(Field& cells, Field& spare, Edges edges, Generation generations, ThreadPool& pool) override {
        while (std::ssize(workers_) < pool.threads())
            workers_.emplace_back().prepare(circuit_ ? &*circuit_ : nullptr);
        while (generations > 0) {
            const Coord length = std::min(generations, Tile::rim);
            choose_tiles(Rect::of(cells.size()).in_blocks(Tile::inside).size(), edges, length);
            run_pass(cells.bits(), spare.bits(), edges, length, pool);
            swap(cells, spare);
            generations -= length;
        }
    }

    void forget() override { last_length_ = 0; }

private:
    struct Job {
        Point tile;
        bool changed = true;
    };

    void choose_tiles(Size tiles, Edges edges, Coord length) {
        const bool all = length != std::exchange(last_length_, length);
        if (all)
            due_ = Grid<std::uint8_t>(tiles, 1);
        for (const Job& job : jobs_) {
            if (all || !job.changed)
                continue;
            for_each_tile_near(job.tile.y, tiles.height, edges.wraps_y(), [&](Coord y) {
                for_each_tile_near(job.tile.x, tiles.width, edges.wraps_x(), [&](Coord x) { due_(x, y) = 1; });
            });
        }
        jobs_.clear();
        for (Coord y = 0; y < tiles.height; ++y) {
            for (Coord x = 0; x < tiles.width; ++x) {
                if (std::exchange(due_(x, y), 0) != 0)
                    jobs_.push_back({{x, y}});
            }
        }
    }

    void run_pass(const BitGrid& world, BitGrid& next, Edges edges, Coord length, ThreadPool& pool) {
        constexpr Coord worth_a_thread = 256; // tile generations: less is done before a thread has woken
        constexpr Coord batch = 16;
        const Coord count = std::ssize(jobs_);
        std::atomic<Coord> taken = 0;
        pool.run(std::clamp<Coord>(count * length / worth_a_thread, 1, pool.threads()), [&](std::int64_t worker) {
            for (Coord first = taken.fetch_add(batch); first < count; first = taken.fetch_add(batch)) {
                for (Job& job : std::span(jobs_).subspan(first, std::min(batch, count - first))) {
                    const Rect inside =
                        Rect::at(job.tile, {1, 1}).in_cells(Tile::inside).clipped(Rect::of(world.size()));
                    job.changed = workers_[worker].advance(world, next, edges, inside, length);
                }
            }
        });
    }

    std::optional<Circuit> circuit_;
    std::vector<TileWorker> workers_;
    std::vector<Job> jobs_;
    Grid<std::uint8_t> due_;
    Coord last_length_ = 0;
};

} // namespace

std::unique_ptr<FastStepper> make_discrete_stepper(const Transitions& rule) {
    return std::make_unique<TileStepper>(rule);
}

} // namespace betalife::life
