#include "engine/analysis/forecast.hpp"

#include "engine/rules/registry.hpp"
#include "engine/worlds/grid/grid_world.hpp"

#include <map>
#include <numeric>

namespace betalife {
namespace {

/// How much a cell adds to its neighbours' sums.
float weight_of(float value, CellType type) {
    return type.has_marks() ? std::fmod(value, 2.0F) : (value <= 1 ? value : 0);
}

/// A copy of `area`, with what lies across the world's sides.
Field cells_around(const World& world, Rect area) {
    const auto [bounds, edges] = world.topology();
    Field cells(area.size(), world.rule()->cells());
    if (!edges.joined() || bounds.contains(area)) {
        world.topology().for_each_image(area, [&](Rect part, Point shift) {
            cells.paste(world.read(part), part.corner() + shift - area.corner());
        });
        return cells;
    }
    // What lies across the sides comes from a few small parts of the world, so it is fetched in squares.
    constexpr Size square{64, 64};
    std::map<std::pair<Coord, Coord>, Field> fetched;
    for (Point cell; cell.y < area.height; ++cell.y) {
        for (cell.x = 0; cell.x < area.width; ++cell.x) {
            const Point source =
                edges.join.source_of(cell + area.corner() - bounds.corner(), bounds.size()) + bounds.corner();
            const Rect part = Rect::at(source, {1, 1}).in_blocks(square).in_cells(square);
            const auto [entry, added] = fetched.try_emplace({part.x, part.y});
            if (added)
                entry->second = world.read(part);
            cells.set(cell, entry->second.get(source - part.corner()));
        }
    }
    return cells;
}

Fate fate_of(const CellForecast& cell, CellType type, Range sustaining) {
    const auto alive = [&](float value) { return weight_of(value, type) > 0.5F; };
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
    const Field cells = cells_around(world, around);
    const RuleCycle cycle = runs_inverted(rule, world.topology().edges)
                                ? rule.inverted_cycle()
                                : RuleCycle{rule_for_part(rule, world.topology(), around)};
    // Under a wide rule the reference engine is too slow: its work is the square of the neighbourhood's area.
    GridWorld future(reach == 1 ? make_reference_simulation() : make_cpu_simulation(1),
                     {{Rect::of(around.size()), Edges::all(Edge::dead)},
                      cycle[phase_at(cycle, world.generation())],
                      0,
                      Snapshot(cells)});
    future.advance(1);
    const Field next = future.read(Rect::at({reach, reach}, area.size()));

    ValueGrid counted(around.size());
    cells.for_each_nonzero([&](Point cell, float value) { counted(cell.x, cell.y) = weight_of(value, rule.cells()); });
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
            cell.fate = fate_of(cell, rule.cells(), neighbours.sustaining);
        }
    }
    return result;
}

} // namespace betalife
