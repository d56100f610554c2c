#include "engine/base/thread_pool.hpp"
#include "engine/rules/life/fast_steps.hpp"
#include "engine/rules/life/tile_worker.hpp"

namespace betalife::life {
namespace {

TileRule tile_rule_for(const Transitions& rule) {
    if (rule == Transitions::conway())
        return Conway{};
    if (const auto counts = rule.counts(); counts && rule.states == 2 && rule.neighbourhood == Neighbourhood::moore)
        return CountPolynomial(*counts);
    return GateProgram(circuit_for(rule));
}

/// Collects tiles, and steps them whenever there are enough to fill the SIMD lanes.
class Batch {
public:
    Batch(TileWorker& worker, const TilePass& pass) : worker_(worker), pass_(pass) {}

    void add(Point corner) {
        corners_.at(count_++) = corner;
        if (count_ == corners_.size())
            flush();
    }

    void flush() {
        if (count_ > 0)
            worker_.advance(pass_, std::span(corners_).first(std::exchange(count_, 0)));
    }

private:
    TileWorker& worker_;
    const TilePass& pass_;
    std::array<Point, TileGroup::lanes> corners_{};
    std::size_t count_ = 0;
};

/// Steps the world tile by tile, up to eight generations in a pass. A tile is skipped if the previous pass had the same
/// length and changed nothing in the tile or its rim: this pass would change nothing either, and both buffers already
/// hold the tile's cells.
class TileStepper final : public CpuStepper {
public:
    explicit TileStepper(TileRule rule) : rule_(std::move(rule)) {}

    void advance(Field& cells, Field& spare, const Topology& grid, Generation generations, ThreadPool& pool) override {
        while (generations > 0) {
            const Coord length = std::min(saturated(generations), TileGroup::rim);
            if (length != last_length_) { // the record of what changed holds only for passes of one length
                last_length_ = length;
                active_ = TileMap(grid, true);
                next_active_ = TileMap(grid, false);
                stepped_ = active_.size().area();
            }
            run_pass({cells.bits(), spare.bits(), grid, length, next_active_}, pool);
            std::swap(active_, next_active_);
            swap(cells, spare);
            generations -= length;
        }
    }

    void invalidate() override { last_length_ = 0; }

private:
    /// One thread's range of tile rows. A thread steps its own range first, which is still in its cache, and then
    /// steals work from the others. The alignment avoids false sharing.
    struct alignas(64) Share {
        std::atomic<Coord> next = 0;
        Coord end = 0;
    };

    /// One thread's part of a pass. Returns the number of tiles that it stepped.
    Coord step_rows(TileWorker& worker, const TilePass& pass, std::span<Share> shares, std::size_t own) {
        // A group is loaded in the way that its slowest tile needs, so tiles are batched by kind: runs of eight
        // adjacent tiles (the quickest), other inner tiles, and tiles at the world's sides (the slowest).
        Batch in_a_row(worker, pass); // gets only whole groups, so it needs no flush
        Batch inner(worker, pass);
        Batch outer(worker, pass);
        // The furthest corner at which a tile's rim is still within the world.
        const Size last{pass.world.width() - TileGroup::inside.width - TileGroup::rim,
                        pass.world.height() - TileGroup::inside.height - TileGroup::rim};
        Coord stepped = 0;
        for (std::size_t turn = 0; turn < shares.size(); ++turn) {
            Share& share = shares[(own + turn) % shares.size()];
            for (Coord row = share.next++; row < share.end; row = share.next++) {
                active_.take_row(row, [&](Coord first, Coord end) {
                    const Coord row_from = std::max<Coord>(first, 1);
                    const Coord inner_columns = std::min(end, last.width / TileGroup::inside.width + 1) - row_from;
                    const Coord row_end = row_from + inner_columns / TileGroup::lanes * TileGroup::lanes;
                    for (Coord column = first; column < end; ++column) {
                        const Point corner{column * TileGroup::inside.width, row * TileGroup::inside.height};
                        const bool clear = column > 0 && row > 0 && corner.x <= last.width && corner.y <= last.height;
                        Batch& batch = column >= row_from && column < row_end ? in_a_row : (clear ? inner : outer);
                        batch.add(corner);
                    }
                    stepped += end - first;
                });
            }
        }
        inner.flush();
        outer.flush();
        return stepped;
    }

    void run_pass(const TilePass& pass, ThreadPool& pool) {
        // In tiles times generations. Less work than this is finished before another thread could wake up.
        constexpr Coord min_work_per_thread = 2048;
        const Coord threads = std::clamp<Coord>(stepped_ * pass.generations / min_work_per_thread, 1, pool.threads());
        while (std::ssize(workers_) < threads)
            workers_.emplace_back(rule_);
        std::vector<Share> shares(threads);
        for (Coord index = 0; index < threads; ++index) {
            shares[index].next = active_.size().height * index / threads;
            shares[index].end = active_.size().height * (index + 1) / threads;
        }
        stepped_ = 0;
        pool.run(threads, [&](std::int64_t index) { stepped_ += step_rows(workers_[index], pass, shares, index); });
    }

    TileRule rule_;
    std::vector<TileWorker> workers_;
    /// The tiles to step in this pass, and those marked for the next.
    TileMap active_;
    TileMap next_active_;
    Coord last_length_ = 0;
    /// How many tiles the last pass stepped, as an estimate of the next one's work.
    std::atomic<Coord> stepped_ = 0;
};

} // namespace

std::unique_ptr<CpuStepper> make_discrete_stepper(const Transitions& rule) {
    return std::make_unique<TileStepper>(tile_rule_for(rule));
}

std::unique_ptr<CpuStepper> make_discrete_stepper(const Circuit& circuit) {
    return std::make_unique<TileStepper>(GateProgram(circuit));
}

} // namespace betalife::life
