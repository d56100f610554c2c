#pragma once

#include "engine/cells/cell_type.hpp"

namespace betalife {

/// A real position along one axis, as precise at the edge of the plane as near the origin. A double alone would lose
/// smooth motion a trillion cells out, and whole cells beyond that.
class Ordinate {
public:
    Ordinate(double value = 0) : Ordinate(0, value) {}
    static Ordinate of_cell(Coord cell) { return {cell, 0}; }
    /// Reads what text() writes, or any number within reach. Throws InputError.
    static Ordinate parse(std::string_view text);

    [[nodiscard]] Coord cell() const { return base_ + static_cast<Coord>(std::floor(offset_)); }
    [[nodiscard]] double rounded() const { return static_cast<double>(base_) + offset_; }
    /// True if rounded() is exact.
    [[nodiscard]] bool fits_double() const { return Ordinate(rounded()) == *this; }
    [[nodiscard]] std::string text() const;
    [[nodiscard]] Ordinate moved(Coord cells) const { return {BigInt{base_} + cells, offset_}; }

    friend Ordinate operator+(Ordinate from, double way) { return {from.base_, from.offset_ + way}; }
    friend double operator-(Ordinate to, Ordinate from) {
        return static_cast<double>(BigInt{to.base_} - from.base_) + (to.offset_ - from.offset_);
    }
    friend bool operator==(Ordinate, Ordinate) = default;

private:
    /// It goes no further than a margin past max_coordinate.
    Ordinate(BigInt base, double offset);

    /// The position is their sum. The base is a multiple of 2^25, and the offset is at most half of that.
    Coord base_ = 0;
    double offset_ = 0;
};

/// A point of a world. Cell (x, y) covers x to x + 1 and y to y + 1.
struct Place {
    Ordinate x;
    Ordinate y;

    /// A cell's top left corner.
    static Place of(Point cell) { return {Ordinate::of_cell(cell.x), Ordinate::of_cell(cell.y)}; }
    static Place centre_of(Rect area) { return of(area.centre()) + corner_of({area.width % 2, area.height % 2}) / 2; }

    [[nodiscard]] Place moved(Point cells) const { return {x.moved(cells.x), y.moved(cells.y)}; }

    friend Place operator+(Place from, Vec2 way) { return {from.x + way.x, from.y + way.y}; }
    friend Place operator-(Place from, Vec2 way) { return from + way * -1; }
    friend Vec2 operator-(Place to, Place from) { return {to.x - from.x, to.y - from.y}; }
    friend bool operator==(Place, Place) = default;
};

inline Point cell_of(Place place) {
    return {place.x.cell(), place.y.cell()};
}

} // namespace betalife
