#include "engine/rules/volume/reference.hpp"

#include "engine/rules/life/reference.hpp"

namespace betalife::volume {
namespace {

std::vector<Point3> neighbour_offsets(Neighbourhood neighbourhood) {
    std::vector<Point3> offsets;
    for (Coord index = 0; index < 27; ++index) {
        const Point3 offset{index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1};
        const Coord axes = std::abs(offset.x) + std::abs(offset.y) + std::abs(offset.z);
        if ((neighbourhood == Neighbourhood::moore && axes > 0) ||
            (neighbourhood == Neighbourhood::faces && axes == 1) ||
            (neighbourhood == Neighbourhood::edges && axes == 2) ||
            (neighbourhood == Neighbourhood::corners && axes == 3))
            offsets.push_back(offset);
    }
    return offsets;
}

/// Sets each cell to next(cell, the sum of weight(neighbour) over its neighbours, its place in its plane).
template <class Cell, class Weight, class Next>
void step_cells(Grid<Cell>& cells, Size3 size, Neighbourhood neighbourhood, Edge edge, Weight weight, Next next) {
    const Grid<Cell> before = cells;
    const std::vector<Point3> offsets = neighbour_offsets(neighbourhood);
    const auto wrapped = [](Coord at, Coord length) { return at < 0 ? length - 1 : (at == length ? 0 : at); };
    const auto value_at = [&](Point3 at) {
        const Point3 inside{wrapped(at.x, size.width), wrapped(at.y, size.height), wrapped(at.z, size.depth)};
        return edge == Edge::wrap || inside == at ? before(inside.x, inside.z * size.height + inside.y) : Cell{0};
    };
    for (Coord z = 0; z < size.depth; ++z) {
        for (Coord y = 0; y < size.height; ++y) {
            for (Coord x = 0; x < size.width; ++x) {
                decltype(weight(Cell{})) sum = 0;
                for (const Point3 offset : offsets)
                    sum += weight(value_at(Point3{x, y, z} + offset));
                cells(x, z * size.height + y) = static_cast<Cell>(next(value_at({x, y, z}), sum, Point{x, y}));
            }
        }
    }
}

} // namespace

void step_discrete(Grid<std::uint8_t>& cells, Size3 size, const Definition& rule, Edge edge) {
    const auto next = [&](int state, int count, Point) {
        if (state == 0)
            return rule.counts.birth[count] ? 1 : 0;
        return state == 1 && rule.counts.survival[count] ? 1 : (state + 1) % rule.states;
    };
    step_cells(cells, size, rule.neighbourhood, edge, [](int state) { return state == 1 ? 1 : 0; }, next);
}

void step_continuous(Grid<double>& cells, Size3 size, const Definition& rule, const life::Melt& melt, Edge edge) {
    const std::shared_ptr<const ValueGrid> shades = melt.shades(size.plane());
    step_cells(
        cells, size, rule.neighbourhood, edge, [](double value) { return value; },
        [&](double value, double sum, Point at) {
            return life::next_value(value, sum, rule.counts, melt, shades ? (*shades)(at.x, at.y) : 0);
        });
}

} // namespace betalife::volume
