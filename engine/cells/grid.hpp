#pragma once

#include "engine/base/aligned_vector.hpp"
#include "engine/cells/geometry.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

namespace betalife {

/// A two-dimensional array in row-major order. Indices are not checked.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = {}) : size_(size), values_(count_of(size), value) {}

    /// Copies row_at(y) for each row, in one walk through the new grid's memory.
    template <class RowAt>
    static Grid from_rows(Size size, RowAt row_at) {
        Grid grid;
        grid.size_ = size;
        grid.values_.reserve(count_of(size));
        for (Coord y = 0; y < size.height; ++y) {
            // insert() would copy pixels one by one, which takes three times as long.
            grid.values_.resize(grid.values_.size() + size.width);
            std::copy_n(row_at(y), size.width, grid.row(y).begin());
        }
        return grid;
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Coord width() const { return size_.width; }
    [[nodiscard]] Coord height() const { return size_.height; }

    T& operator()(Coord x, Coord y) { return values_[y * size_.width + x]; }
    const T& operator()(Coord x, Coord y) const { return values_[y * size_.width + x]; }

    [[nodiscard]] std::span<T> row(Coord y) { return values().subspan(y * size_.width, size_.width); }
    [[nodiscard]] std::span<const T> row(Coord y) const { return values().subspan(y * size_.width, size_.width); }
    [[nodiscard]] std::span<T> values() { return values_; }
    [[nodiscard]] std::span<const T> values() const { return values_; }

    /// Copies `source` with its corner at `corner`, dropping what falls outside.
    void paste(const Grid& source, Point corner) {
        const Rect area = Rect::at(corner, source.size()).clipped(Rect::of(size_));
        for (Coord y = area.y; y < area.bottom(); ++y)
            std::copy_n(&source(area.x - corner.x, y - corner.y), area.width, &(*this)(area.x, y));
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    /// In the browser, std::size_t has 32 bits, and so cannot hold every area.
    static std::size_t count_of(Size size) {
        if (std::cmp_greater(size.area(), std::numeric_limits<std::ptrdiff_t>::max() / sizeof(T)))
            throw std::bad_alloc();
        return static_cast<std::size_t>(size.area());
    }

    Size size_;
    /// The SIMD kernels work on grids of floats.
    std::conditional_t<std::is_same_v<T, float>, AlignedVector<T>, std::vector<T>> values_;
};

/// Calls visit(x, y, value) for each cell that is not 0, in reading order.
template <class T, class Visit>
void for_each_occupied(const Grid<T>& grid, Visit visit) {
    for (Coord y = 0; y < grid.height(); ++y) {
        for (Coord x = 0; x < grid.width(); ++x) {
            if (grid(x, y) != 0)
                visit(x, y, grid(x, y));
        }
    }
}

} // namespace betalife
