#include "engine/analysis/forecast.hpp"

#include "engine/worlds/grid/grid_world.hpp"

#include <numeric>

namespace betalife {
namespace {

Fate fate_of(const CellForecast& cell, Range sustaining) {
    const auto alive = [](float value) { return value > 0.5F && value <= 1; };
    if (alive(cell.next))
        return alive(cell.value) ? Fate::survives : Fate::born;
    if (!alive(cell.value))
        return Fate::stays_dead;
    if (cell.neighbour_sum < sustaining.low)
        return Fate::lonely;
    return cell.neighbour_sum > sustaining.high ? Fate::crowded : Fate::dies_otherwise;
}

} // namespace

Grid<CellForecast> forecast(const World& world, Rect area) {
    // The area and its neighbours are copied into a small world of their own, which is stepped.
    const Rule& rule = *world.rule();
    const Coord reach = rule.reach();
    const Rect around = area.grown(reach, reach);
    Field cells(around.size(), rule.cells());
    world.topology().for_each_image(around, [&](Rect part, Point shift) {
        cells.paste(world.read(part), part.corner() + shift - around.corner());
    });
    // Under a wide rule the reference engine is too slow: its work is the square of the neighbourhood's area.
    GridWorld future(reach == 1 ? make_reference_simulation() : make_cpu_simulation(1),
                     {{Rect::of(around.size()), Edges::all(Edge::dead)}, world.rule(), 0, Snapshot(cells)});
    future.advance(1);
    const Field next = future.read(Rect::at({reach, reach}, area.size()));

    ValueGrid counted(around.size());
    cells.for_each_nonzero([&](Point cell, float value) { counted(cell.x, cell.y) = value <= 1 ? value : 0; });
    const NeighbourSum neighbours = rule.neighbour_sum();
    Grid<CellForecast> result(area.size());
    for (Coord y = 0; y < area.height; ++y) {
        for (Coord x = 0; x < area.width; ++x) {
            double sum = 0;
            for (Coord row = 0; row <= 2 * reach; ++row) {
                const std::span weights = neighbours.weights.row(row);
                sum = std::inner_product(weights.begin(), weights.end(), &counted(x, y + row), sum);
            }
            CellForecast& cell = result(x, y);
            cell = {cells.get({x + reach, y + reach}), static_cast<float>(sum), next.get({x, y})};
            cell.fate = fate_of(cell, neighbours.sustaining);
        }
    }
    return result;
}

} // namespace betalife
