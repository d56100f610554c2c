#pragma once

#include "engine/base/big_int.hpp"
#include "engine/base/time.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <utility>

namespace betalife {

/// A position or length in cells. x grows to the right, and y downwards.
using Coord = std::int64_t;
using Generation = BigInt;

/// The nearest Coord. Lengths and areas on the plane can be too large for one.
constexpr Coord saturated(BigInt value) {
    constexpr Coord most = std::numeric_limits<Coord>::max();
    return static_cast<Coord>(std::clamp<BigInt>(value, -most, most));
}

/// Division that rounds towards minus infinity. Here and in the next three functions, the divisor is positive.
constexpr Coord floor_div(Coord value, Coord divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr Coord ceil_div(Coord value, Coord divisor) {
    return -floor_div(-value, divisor);
}

constexpr Coord floor_mod(Coord value, Coord divisor) {
    return value - floor_div(value, divisor) * divisor;
}

constexpr Coord round_up(Coord value, Coord step) {
    return ceil_div(value, step) * step;
}

struct Point {
    Coord x = 0;
    Coord y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
    friend bool operator==(Point, Point) = default;
};

struct Size {
    Coord width = 0;
    Coord height = 0;

    [[nodiscard]] constexpr Coord area() const { return saturated(BigInt{width} * height); }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr bool holds(Size other) const { return other.width <= width && other.height <= height; }
    [[nodiscard]] constexpr double aspect() const { return static_cast<double>(width) / static_cast<double>(height); }
    friend bool operator==(Size, Size) = default;
};

struct Rect {
    Coord x = 0;
    Coord y = 0;
    Coord width = 0;
    Coord height = 0;

    static constexpr Rect at(Point corner, Size size) { return {corner.x, corner.y, size.width, size.height}; }
    static constexpr Rect of(Size size) { return at({}, size); }
    /// A rectangle centred on the origin, rounded as Golly centres both worlds and patterns.
    static constexpr Rect centred(Size size) { return at({-(size.width / 2), -(size.height / 2)}, size); }
    /// The rectangle from `first` (inclusive) to `end` (exclusive); empty if they are out of order.
    static constexpr Rect between(Point first, Point end) {
        return end.x > first.x && end.y > first.y
                   ? Rect{first.x, first.y, saturated(BigInt{end.x} - first.x), saturated(BigInt{end.y} - first.y)}
                   : Rect{};
    }

    [[nodiscard]] constexpr Coord right() const { return x + width; }
    [[nodiscard]] constexpr Coord bottom() const { return y + height; }
    [[nodiscard]] constexpr Point corner() const { return {x, y}; }
    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    [[nodiscard]] constexpr bool empty() const { return size().empty(); }

    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }
    [[nodiscard]] constexpr bool contains(Rect other) const { return other.empty() || clipped(other) == other; }
    [[nodiscard]] constexpr Rect moved(Point by) const { return at(corner() + by, size()); }
    [[nodiscard]] constexpr Rect grown(Coord dx, Coord dy) const {
        return {x - dx, y - dy, width + 2 * dx, height + 2 * dy};
    }

    /// The intersection.
    [[nodiscard]] constexpr Rect clipped(Rect other) const {
        return between({std::max(x, other.x), std::max(y, other.y)},
                       {std::min(right(), other.right()), std::min(bottom(), other.bottom())});
    }

    /// The bounding box of both. An empty rectangle adds nothing.
    [[nodiscard]] constexpr Rect joined(Rect other) const {
        if (empty() || other.empty())
            return empty() ? other : *this;
        return between({std::min(x, other.x), std::min(y, other.y)},
                       {std::max(right(), other.right()), std::max(bottom(), other.bottom())});
    }

    /// With the plane divided into blocks of size `block`, the blocks that this rectangle touches.
    [[nodiscard]] constexpr Rect in_blocks(Size block) const {
        if (empty())
            return {};
        return between({floor_div(x, block.width), floor_div(y, block.height)},
                       {ceil_div(right(), block.width), ceil_div(bottom(), block.height)});
    }

    /// Takes this as a rectangle of blocks, and returns the cells that they cover.
    [[nodiscard]] constexpr Rect in_cells(Size block) const {
        return {x * block.width, y * block.height, width * block.width, height * block.height};
    }

    friend bool operator==(Rect, Rect) = default;
};

/// A real-valued vector, or a point of a picture. A point of a world is a Place.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    friend bool operator==(Vec2, Vec2) = default;
};

/// Such as "640x360".
std::string size_text(Size size);
/// Such as "3x4 at (-1, 5)".
std::string area_text(Rect area);
/// Reads text such as "640x360". Throws InputError unless both sides are at least 1.
Size parse_size(std::string_view text);

inline Point cell_at(Vec2 point) {
    return {static_cast<Coord>(std::floor(point.x)), static_cast<Coord>(std::floor(point.y))};
}

inline Vec2 corner_of(Point cell) {
    return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

} // namespace betalife
