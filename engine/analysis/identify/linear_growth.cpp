#include "engine/analysis/identify/linear_growth.hpp"

#include "engine/analysis/objects/cell_list.hpp"
#include "engine/analysis/objects/population_watch.hpp"
#include "engine/cells/quadtree/quadtree_builder.hpp"
#include "engine/worlds/cpu_worlds.hpp"
#include "engine/worlds/hashlife/hash_world.hpp"

#include <map>
#include <unordered_map>

namespace betalife {
namespace {

/// They sort in reading order.
struct LiveCell {
    Coord y = 0;
    Coord x = 0;
    int state = 0;

    friend auto operator<=>(const LiveCell&, const LiveCell&) = default;
};
using LiveCells = std::vector<LiveCell>;

LiveCells live_cells(const World& world) {
    LiveCells cells;
    world.state().cells.for_each_cell([&](Point cell, int state) { cells.push_back({cell.y, cell.x, state}); });
    return cells;
}

LiveCells moved_cells(LiveCells cells, Point by) {
    for (LiveCell& cell : cells)
        cell = {cell.y + by.y, cell.x + by.x, cell.state};
    return cells;
}

LiveCells common_cells(const LiveCells& a, const LiveCells& b) {
    LiveCells both;
    std::ranges::set_intersection(a, b, std::back_inserter(both));
    return both;
}

/// The clusters of `after` that are not wholly in `before`. A ship can share some cells with one that was there.
LiveCells new_clusters(const LiveCells& before, const LiveCells& after) {
    CellList places(after.size());
    std::ranges::transform(after, places.begin(), [](LiveCell cell) { return Point{cell.x, cell.y}; });
    LiveCells found;
    for (const CellList& cluster : clusters_of(places)) {
        LiveCells cells(cluster.size());
        std::ranges::transform(cluster, cells.begin(),
                               [&](Point at) { return *std::ranges::lower_bound(after, LiveCell{at.y, at.x}); });
        if (!std::ranges::all_of(cells, [&](LiveCell cell) { return std::ranges::binary_search(before, cell); }))
            found.insert(found.end(), cells.begin(), cells.end());
    }
    return found;
}

/// The cells, sorted by what the square of 17×17 around them looks like.
std::unordered_map<std::uint64_t, LiveCells> by_surroundings(const LiveCells& cells) {
    constexpr Coord radius = 8;
    std::unordered_map<std::uint64_t, LiveCells> sorted;
    for (const LiveCell cell : cells) {
        std::uint64_t hash = 0;
        for (Coord y = cell.y - radius; y <= cell.y + radius; ++y) {
            for (auto near = std::ranges::lower_bound(cells, LiveCell{y, cell.x - radius});
                 near != cells.end() && near->y == y && near->x <= cell.x + radius; ++near)
                hash = Random(hash + (((y - cell.y) * 32 + near->x - cell.x) * 256 + near->state)).next();
        }
        sorted[hash].push_back(cell);
    }
    return sorted;
}

/// Cells that are found again, moved.
struct Movement {
    Point shift;
    LiveCells cells;
};

/// The movements of rare shapes, with the most cells first. A trail's shapes are common, so these are of the engine,
/// and of any stray ships.
std::vector<Movement> movements_between(const LiveCells& before, const LiveCells& after) {
    constexpr std::size_t most_copies = 4;
    const auto later = by_surroundings(after);
    std::map<std::pair<Coord, Coord>, LiveCells> by_shift;
    for (const auto& [look, cells] : by_surroundings(before)) {
        const auto found = later.find(look);
        if (cells.size() > most_copies || found == later.end() || found->second.size() != cells.size())
            continue;
        for (const LiveCell from : cells) {
            for (const LiveCell to : found->second)
                by_shift[{to.x - from.x, to.y - from.y}].push_back(from);
        }
    }
    by_shift.erase({0, 0});
    std::vector<Movement> movements;
    for (auto& [shift, cells] : by_shift) {
        std::ranges::sort(cells);
        movements.push_back({{shift.first, shift.second}, std::move(cells)});
    }
    std::ranges::stable_sort(movements, std::greater(), [](const Movement& one) { return one.cells.size(); });
    return movements;
}

/// Compares three generations of a growing pattern, a whole number of periods apart.
class GrowthTest {
public:
    GrowthTest(const WorldState& state, Coord gap, const TaskControl& control)
        : state_(state), gap_(gap), control_(control), world_(std::make_unique<HashWorld>(state)) {
        for (LiveCells& cells : cells_) {
            world_->advance(&cells == cells_.data() ? 0 : gap, &control);
            cells = live_cells(*world_);
        }
    }

    std::optional<Identity> result() {
        if (!keeps_rising())
            return std::nullopt;
        if (gains_only_ships())
            return with_period(Identity::Kind::gun, {{}, common_cells(cells_[0], cells_[1])});
        constexpr std::size_t most_tried = 8;
        std::vector<Movement> movements = movements_between(cells_[0], cells_[1]);
        movements.resize(std::min(movements.size(), most_tried));
        // A rake's ships also match the stream of ships, but only its own movement matches the engine too.
        const auto matches = [&](const Movement& movement, std::size_t from) {
            return std::ssize(common_cells(moved_cells(cells_.at(from), movement.shift), cells_.at(from + 1)));
        };
        const auto best = std::ranges::max_element(movements, {}, [&](const Movement& one) { return matches(one, 0); });
        const Coord growth = std::ssize(cells_[1]) - std::ssize(cells_[0]);
        if (best == movements.end() || 10 * (matches(*best, 1) - matches(*best, 0)) < 9 * growth)
            return std::nullopt;
        // A gun's stream of ships matches too, but it does not grow without the gun.
        const LiveCells moving = common_cells(moved_cells(cells_[0], best->shift), cells_[1]);
        if (2 * (std::ssize(run_alone(moving)) - std::ssize(moving)) < growth)
            return std::nullopt;
        return with_period(Identity::Kind::puffer, *best);
    }

private:
    /// Looks far ahead, where a sawtooth has fallen, or a reaction has used up its fuel.
    bool keeps_rising() {
        constexpr Coord generations = 50'000;
        const Coord gaps = std::max<Coord>(8, generations / gap_);
        world_->advance(gaps * gap_, &control_);
        return world_->summary().count() ==
               std::ssize(cells_[2]) + gaps * (std::ssize(cells_[2]) - std::ssize(cells_[1]));
    }

    /// What some cells of the middle generation become by the last.
    LiveCells run_alone(const LiveCells& cells) {
        QuadtreeBuilder builder(state_.rule->cells());
        for (const LiveCell cell : cells)
            builder.fill({cell.x, cell.y}, 1, cell.state);
        world_->load({state_.topology, state_.rule, state_.generation + gap_, Snapshot(builder.finish())});
        world_->advance(gap_, &control_);
        return live_cells(*world_);
    }

    bool gains_only_ships() {
        const LiveCells gained = new_clusters(cells_[0], cells_[1]);
        const LiveCells later = run_alone(gained);
        return later.size() == gained.size() && std::ranges::includes(cells_[2], later) &&
               common_cells(later, cells_[1]).size() < later.size();
    }

    /// Finds the shortest period, among those that divide the gap, after which the source is back.
    Identity with_period(Identity::Kind kind, const Movement& source) {
        world_->load(state_);
        Coord period = 1;
        const auto shift = [&] { return Point{source.shift.x * period / gap_, source.shift.y * period / gap_}; };
        for (; period < gap_; ++period) {
            if (gap_ % period != 0 || source.shift.x * period % gap_ != 0 || source.shift.y * period % gap_ != 0)
                continue;
            world_->advance(state_.generation + period - world_->generation(), &control_);
            if (std::ranges::includes(live_cells(*world_), moved_cells(source.cells, shift())))
                break;
        }
        return {kind, period, {shift().x, shift().y, 0}};
    }

    const WorldState& state_;
    Coord gap_;
    const TaskControl& control_;
    std::unique_ptr<World> world_;
    std::array<LiveCells, 3> cells_;
};

} // namespace

std::optional<Identity> find_linear_growth(const WorldState& start, Generation generations, TaskControl& control) {
    constexpr double most_work = 1e8;
    constexpr Coord least_watched = 200;
    constexpr Coord most_compared = 1'000'000;
    std::unique_ptr<World> world = make_hybrid_world(start);
    std::vector<Coord> populations;
    double work = 0;
    for (Coord next_check = 256; std::ssize(populations) <= generations && !control.cancelled(); world->advance(1)) {
        populations.push_back(saturated(world->summary().count()));
        work += static_cast<double>(populations.back());
        if (work > most_work)
            break;
        control.report(
            std::max(work / most_work, static_cast<double>(populations.size()) / static_cast<double>(generations + 1)));
        if (std::ssize(populations) < next_check)
            continue;
        next_check += next_check / 4;
        // A grid would be searched from end to end for each generation's population.
        constexpr Coord sparse = 500;
        if (world->engine() != Engine::hashlife &&
            world->cell_count() > std::max<Coord>(1 << 20, sparse * populations.back()))
            world = std::make_unique<HashWorld>(world->state());
        const Coord period = period_of_rise(populations, least_watched);
        const Coord rise = populations.back() - *(populations.end() - 1 - period);
        // The shape's period can be a multiple of the population's, if it comes back mirrored or turned.
        const Coord gap = period == 0 ? 0 : round_up(240, 12 * period);
        if (rise > 0 && populations.back() + 2 * rise * (gap / period) <= most_compared) {
            if (auto identity = GrowthTest(world->state(), gap, control).result(); identity && !control.cancelled())
                return identity;
        }
    }
    return std::nullopt;
}

} // namespace betalife
