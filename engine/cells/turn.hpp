#pragma once

#include "engine/cells/field.hpp"

#include <array>

namespace betalife {

/// A quarter turn or a reflection.
enum class Turn : std::uint8_t { clockwise, anticlockwise, left_right, top_bottom };

/// Where `area` lies after turning about its centre. Four quarter turns bring it back exactly.
inline Rect turned(Rect area, Turn turn) {
    const bool quarter = turn == Turn::clockwise || turn == Turn::anticlockwise;
    return quarter ? Rect::centred({area.height, area.width}).moved(area.centre()) : area;
}

/// Where a cell of a grid of this size lies in the turned grid.
inline Point turned(Point cell, Size size, Turn turn) {
    const auto [x, y] = cell;
    const Point mirrored{size.width - 1 - x, size.height - 1 - y};
    const std::array<Point, 4> places = {{{mirrored.y, x}, {y, mirrored.x}, {mirrored.x, y}, {x, mirrored.y}}};
    return places.at(static_cast<std::size_t>(turn));
}

inline Field turned(const Field& cells, Turn turn) {
    const Size size = cells.size();
    Field result(turned(Rect::of(size), turn).size(), cells.type());
    cells.for_each_nonzero([&](Point cell, float value) { result.set(turned(cell, size, turn), value); });
    return result;
}

} // namespace betalife
