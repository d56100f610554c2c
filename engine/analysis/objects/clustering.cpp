#include "engine/analysis/objects/clustering.hpp"

#include "engine/worlds/cpu_worlds.hpp"

#include <deque>

namespace betalife {

std::vector<CellList> unwrapped_clusters(const WorldState& state) {
    constexpr int generations_watched = 60;
    const Topology topology = state.topology;
    const Rect area =
        topology.with_extent_of(Edge::infinite, state.cells.area().grown(generations_watched, generations_watched));
    const BitGrid alive = state.cells.read(area).bits();
    BitGrid unvisited = alive;
    const std::unique_ptr<World> world = make_cpu_world(state);
    for (int generation = 0; generation < generations_watched; ++generation) {
        world->advance(1);
        for_each_occupied(world->read(area).bits(), [&](Coord x, Coord y, int) { unvisited.set(x, y, 1); });
    }
    const auto source_of = [&,
                            grid = Topology{Rect::of(area.size()), topology.edges}](Point at) -> std::optional<Point> {
        if (grid.edges.joined())
            return grid.edges.join.source_of(at, area.size());
        const Point cell{grid.x().resolve(at.x).value_or(-1), grid.y().resolve(at.y).value_or(-1)};
        return grid.bounds.contains(cell) ? std::optional(cell) : std::nullopt;
    };
    std::vector<CellList> clusters;
    for_each_occupied(alive, [&](Coord x, Coord y, int) {
        CellList cluster;
        // Nearest first, in case it goes all round.
        for (std::deque<Point> open{{x, y}}; !open.empty(); open.pop_front()) {
            const Point at = open.front();
            const std::optional<Point> cell = source_of(at);
            if (!cell || unvisited.get(cell->x, cell->y) == 0)
                continue;
            unvisited.set(cell->x, cell->y, 0);
            if (alive.get(cell->x, cell->y) != 0)
                cluster.push_back(at + area.corner());
            for (Coord near = 0; near < 25; ++near)
                open.push_back(at + Point{near % 5 - 2, near / 5 - 2});
        }
        std::ranges::sort(cluster, reading_order);
        if (!cluster.empty())
            clusters.push_back(std::move(cluster));
    });
    return clusters;
}

std::vector<CellList> clusters_over_time(const WorldState& state, Coord generations, const TaskControl& control) {
    const CellList cells = cell_list(state.cells);
    if (generations <= 0)
        return clusters_of(cells);
    CellList visited = cells;
    const std::unique_ptr<World> world = make_hybrid_world(state);
    for (Coord generation = 0; generation < generations && !control.cancelled(); ++generation) {
        world->advance(1);
        CellList both;
        both.reserve(visited.size());
        std::ranges::set_union(visited, cell_list(world->state().cells), std::back_inserter(both), reading_order);
        visited = std::move(both);
    }
    std::vector<CellList> clusters = clusters_of(visited);
    for (CellList& cluster : clusters)
        std::erase_if(cluster, [&](Point cell) { return !std::ranges::binary_search(cells, cell, reading_order); });
    std::erase(clusters, CellList());
    return clusters;
}

} // namespace betalife
