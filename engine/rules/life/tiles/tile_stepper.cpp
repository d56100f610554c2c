#include "engine/rules/life/tiles/tile_stepper.hpp"

namespace betalife::life {
namespace {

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

} // namespace

Coord TileStepper::step_rows(TileWorker& worker, const TilePass& pass, std::span<Share> shares, std::size_t own) {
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

void TileStepper::run_pass(const BitGrid& world, BitGrid& next, const Topology& grid, Coord generations,
                           ThreadPool& pool) {
    if (generations != last_length_) { // the record of what changed holds only for passes of one length
        last_length_ = generations;
        active_ = TileMap(grid, true);
        next_active_ = TileMap(grid, false);
        stepped_ = active_.size().area();
    }
    const TilePass pass{world, next, grid, generations, next_active_};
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
    changed_ = 0;
    pool.run(threads, [&](std::int64_t index) {
        stepped_ += step_rows(workers_[index], pass, shares, index);
        changed_ += workers_[index].take_changed_tiles();
    });
    std::swap(active_, next_active_);
}

double TileStepper::changed_share() const {
    return static_cast<double>(changed_) / static_cast<double>(active_.size().area());
}

} // namespace betalife::life
