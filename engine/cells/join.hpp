#pragma once

#include "engine/cells/geometry.hpp"

namespace betalife {

/// How the sides of a world meet, if that is in another way than a plain torus's. The shapes are those of Golly.
struct Join {
    /// A twist reverses a pair of opposite sides before they meet. One twist makes a Klein bottle, and two a
    /// cross-surface. A sphere, which must be square, joins its top to its left side, and its bottom to its right.
    enum Kind : std::uint8_t { none, shifted_torus, top_twisted, side_twisted, cross_surface, sphere };

    Kind kind = none;
    /// How far the top and bottom are slid against each other (x), or the left and right (y); one of the two is 0. A
    /// Klein bottle can be slid only by 1, along twisted sides of even length.
    Point shift;

    [[nodiscard]] constexpr bool klein() const { return kind == top_twisted || kind == side_twisted; }
    /// True if what leaves by the top or bottom comes back mirrored in x; and likewise by the sides, in y.
    [[nodiscard]] constexpr bool mirrors_x() const { return kind == top_twisted || kind == cross_surface; }
    [[nodiscard]] constexpr bool mirrors_y() const { return kind == side_twisted || kind == cross_surface; }

    /// The same join without any part of its shift that a world of this size cannot have.
    [[nodiscard]] constexpr Join fitted_to(Size size) const {
        if (kind == shifted_torus)
            return {kind, {shift.x % size.width, shift.y % size.height}};
        return {kind,
                {kind == top_twisted && shift.x != 0 && size.width % 2 == 0 ? 1 : 0,
                 kind == side_twisted && shift.y != 0 && size.height % 2 == 0 ? 1 : 0}};
    }

    /// The cell of a grid of this size that appears at `cell`, which may lie any distance outside it.
    [[nodiscard]] constexpr Point source_of(Point cell, Size size) const {
        const auto [width, height] = size;
        const Point laps{floor_div(cell.x, width), floor_div(cell.y, height)};
        const Point at{cell.x - laps.x * width, cell.y - laps.y * height};
        const bool across = laps.x % 2 != 0;
        const bool down = laps.y % 2 != 0;
        if (kind == shifted_torus)
            return {floor_mod(at.x + laps.y * shift.x, width), floor_mod(at.y + laps.x * shift.y, height)};
        const Point mirrored{floor_mod(-1 - at.x - shift.x, width), floor_mod(-1 - at.y - shift.y, height)};
        if (kind == sphere && across != down)
            return across ? Point{at.y, mirrored.x} : Point{mirrored.y, at.x};
        if (kind == sphere)
            return across ? mirrored : at;
        return {mirrors_x() && down ? mirrored.x : at.x, mirrors_y() && across ? mirrored.y : at.y};
    }

    friend bool operator==(Join, Join) = default;
};

} // namespace betalife
