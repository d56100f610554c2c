#pragma once

#include "engine/cells/geometry.hpp"

namespace betalife {

/// A cell of a volume. x and y are as on the plane, and z counts planes upwards.
struct Point3 {
    Coord x = 0;
    Coord y = 0;
    Coord z = 0;

    friend constexpr Point3 operator+(Point3 a, Point3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Point3 operator-(Point3 a, Point3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Point3 operator-(Point3 a) { return {-a.x, -a.y, -a.z}; }
    friend bool operator==(Point3, Point3) = default;
};

struct Size3 {
    Coord width = 0;
    Coord height = 0;
    Coord depth = 0;

    static constexpr Size3 cube(Coord side) { return {side, side, side}; }
    static constexpr Size3 of(Size plane, Coord depth) { return {plane.width, plane.height, depth}; }

    [[nodiscard]] constexpr Size plane() const { return {width, height}; }
    [[nodiscard]] constexpr Coord cells() const { return saturated(BigInt{plane().area()} * depth); }
    [[nodiscard]] constexpr Coord longest() const { return std::max({width, height, depth}); }
    [[nodiscard]] constexpr bool empty() const { return plane().empty() || depth <= 0; }
    [[nodiscard]] constexpr bool holds(Size3 other) const {
        return plane().holds(other.plane()) && other.depth <= depth;
    }
    /// The cell that lies at the origin when this is centred, as Rect::centred() rounds.
    [[nodiscard]] constexpr Point3 middle() const { return {width / 2, height / 2, depth / 2}; }
    friend bool operator==(Size3, Size3) = default;
};

struct Box3 {
    Point3 corner;
    Size3 size;

    /// The cells of `area` in `depth` planes from `z` up.
    static constexpr Box3 over(Rect area, Coord z, Coord depth) {
        return area.empty() || depth <= 0 ? Box3{} : Box3{{area.x, area.y, z}, Size3::of(area.size(), depth)};
    }

    /// The box as it is seen from above.
    [[nodiscard]] constexpr Rect area() const { return Rect::at({corner.x, corner.y}, size.plane()); }
    /// The plane just above the box.
    [[nodiscard]] constexpr Coord top() const { return corner.z + size.depth; }
    [[nodiscard]] constexpr bool empty() const { return size.empty(); }
    [[nodiscard]] constexpr bool contains(Point3 cell) const {
        return area().contains(Point{cell.x, cell.y}) && cell.z >= corner.z && cell.z < top();
    }
    [[nodiscard]] constexpr bool contains(Box3 other) const { return other.empty() || clipped(other) == other; }
    [[nodiscard]] constexpr Box3 moved(Point3 by) const { return {corner + by, size}; }
    [[nodiscard]] constexpr Box3 grown(Coord by) const {
        return over(area().grown(by, by), corner.z - by, size.depth + 2 * by);
    }
    /// The intersection.
    [[nodiscard]] constexpr Box3 clipped(Box3 other) const {
        const Coord z = std::max(corner.z, other.corner.z);
        return over(area().clipped(other.area()), z, std::min(top(), other.top()) - z);
    }
    /// The bounding box of both. An empty box adds nothing.
    [[nodiscard]] constexpr Box3 joined(Box3 other) const {
        if (empty() || other.empty())
            return empty() ? other : *this;
        const Coord z = std::min(corner.z, other.corner.z);
        return over(area().joined(other.area()), z, std::max(top(), other.top()) - z);
    }
    friend bool operator==(Box3, Box3) = default;
};

/// Such as "64x64x32".
std::string size_text(Size3 size);
/// Reads such text. Throws InputError unless there are three sides, each at least 1.
Size3 parse_size3(std::string_view text);

} // namespace betalife
