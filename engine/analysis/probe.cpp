#include "engine/analysis/probe.hpp"

#include "engine/analysis/compare.hpp"

namespace betalife {

Probe probe(const World& world, Point cell) {
    const auto [bounds, edges] = world.space();
    const Rect around = Rect{0, 0, 1, 1}.grown(world.rule()->reach(), world.rule()->reach());
    Field cells = world.read(around.moved(cell));
    Probe result{cell};
    for (Coord y = around.y; y < around.bottom(); ++y) {
        for (Coord x = around.x; x < around.right(); ++x) {
            const Point place = Point{x, y} - around.corner();
            const Point at{edges.wraps_x() ? bounds.x + floor_mod(cell.x + x - bounds.x, bounds.width) : cell.x + x,
                           edges.wraps_y() ? bounds.y + floor_mod(cell.y + y - bounds.y, bounds.height) : cell.y + y};
            if (at != cell + Point{x, y})
                cells.set(place, world.read(Rect::at(at, {1, 1})).get({}));
            if (std::max(std::abs(x), std::abs(y)) == 1 && cells.get(place) <= 1)
                result.neighbour_sum += cells.get(place);
        }
    }
    result.value = cells.get(-around.corner());
    const WorldState alone{{around, Edges::all(Edge::dead)}, world.rule(), 0, {around.corner(), cells}};
    result.next = reference_future(alone, 1).patch.cells.get(-around.corner());
    return result;
}

} // namespace betalife
