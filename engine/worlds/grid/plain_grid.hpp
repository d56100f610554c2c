#pragma once

#include "engine/rules/rule.hpp"

// Moves cells into and out of the reference engine, one at a time.
namespace betalife {

inline PlainGrid make_plain_grid(Size size, CellType type) {
    return type.continuous() ? PlainGrid(Grid<double>(size)) : PlainGrid(Grid<std::uint8_t>(size));
}

inline Field read_plain(const PlainGrid& cells, Rect area, CellType type) {
    Field field(area.size(), type);
    const auto copy = [&](const auto& plain) {
        for (Coord y = 0; y < area.height; ++y) {
            for (Coord x = 0; x < area.width; ++x) {
                if (const auto cell = plain(area.x + x, area.y + y); cell != 0)
                    field.set({x, y}, static_cast<float>(cell));
            }
        }
    };
    std::visit(copy, cells);
    return field;
}

inline void write_plain(PlainGrid& cells, Point corner, const Field& field) {
    const Size size = field.size();
    const auto copy = [&]<class Cell>(Grid<Cell>& plain) {
        for (Coord y = 0; y < size.height; ++y) {
            for (Coord x = 0; x < size.width; ++x)
                plain(corner.x + x, corner.y + y) = static_cast<Cell>(field.get({x, y}));
        }
    };
    std::visit(copy, cells);
}

} // namespace betalife
