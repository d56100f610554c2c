#include "engine/analysis/probe.hpp"

#include "engine/analysis/compare.hpp"
#include "engine/rules/registry.hpp"
#include "engine/worlds/volume/slice_world.hpp"

namespace betalife {

/// The cell and its neighbours are copied into a small volume of their own, which is stepped.
static Probe probe_volume(const World& world, Point cell, Coord slice) {
    const VolumePtr cells = world.volume();
    const Topology topology = world.topology();
    const Axis slices{-(world.depth() / 2), world.depth(), topology.edges.x};
    Volume around(Size3::cube(3), cells->type());
    for (Coord index = 0; index < around.size().cells(); ++index) {
        const Point3 at{index % 3, index / 3 % 3, index / 9};
        const std::optional<Coord> x = topology.x().resolve(cell.x + at.x - 1);
        const std::optional<Coord> y = topology.y().resolve(cell.y + at.y - 1);
        const std::optional<Coord> z = slices.resolve(slice + at.z - 1);
        if (x && y && z)
            around.set(at, cells->get({*x - topology.bounds.x, *y - topology.bounds.y, *z - slices.first}));
    }
    const WorldState before{{Rect::of({3, 3}), Edges::all(Edge::dead)},
                            rule_for_part(*world.rule(), topology, Rect::at(cell, {1, 1}).grown(1, 1)),
                            0,
                            Snapshot(std::move(around))};
    return {cell, before.cells.at({1, 1}), std::nullopt, reference_future(before, 1).cells.at({1, 1})};
}

Probe probe(const World& world, Point cell, Coord slice) {
    if (world.depth() > 0)
        return probe_volume(world, cell, slice_within(slice, world.depth()));
    const CellForecast found = forecast(world, Rect::at(cell, {1, 1}))(0, 0);
    return {cell, found.value, world.rule()->reach() == 1 ? std::optional(found.neighbour_sum) : std::nullopt,
            found.next};
}

} // namespace betalife
