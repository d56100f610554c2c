#pragma once

#include "engine/cells/geometry.hpp"

#include <vector>

namespace betalife {

/// The cells of a straight line, each touching the one before.
inline std::vector<Point> line_of_cells(Point from, Point to) {
    const Point delta = to - from;
    const Coord steps = std::max(std::abs(delta.x), std::abs(delta.y));
    std::vector<Point> cells = {from};
    for (Coord step = 1; step <= steps; ++step)
        cells.push_back(from + Point{floor_div(2 * delta.x * step + steps, 2 * steps),
                                     floor_div(2 * delta.y * step + steps, 2 * steps)});
    return cells;
}

} // namespace betalife
