#pragma once

#include "engine/cells/bit_grid.hpp"
#include "engine/cells/grid.hpp"

#include <optional>
#include <variant>

// engine/cells holds the plain values that describe cells. It knows nothing of rules, engines or files.
//
//   Point, Size, Rect   64-bit geometry; x grows to the right and y downwards
//   Topology            a world's bounds, and whether each axis is dead-edged, wraps or is infinite
//   CellType            what one cell holds: one of 2 to 256 states, or a real value from 0 to 1
//   BitGrid             dense discrete cells, packed into bit planes
//   Grid<T>             a dense array of anything; ValueGrid holds continuous cells, and Image holds pixels
//   Field               a BitGrid or a ValueGrid, for code that serves both types of cell
//   Patch               a mutable Field with a position in the world
//   Quadtree            immutable discrete cells of any extent, as shared squares (quadtree/)
//   Volume              a box of cells in three dimensions, with a geometry of its own (volume/)
//   Snapshot            an immutable, cheaply copied Field, Quadtree or Volume with a position in the world
//
// Grids and Fields count from (0, 0) at their own top left; only Patch and Snapshot use world coordinates. Field's
// get() and set() suit a few cells, and loops over many should use bits() or values(). Neither checks bounds, and no
// constructor checks the size limit: call CellType::require_within_limit() first on a size that came from a user.
namespace betalife {

struct CellSummary {
    /// The number of cells that are not dead or, for continuous cells, the sum of all values.
    double population = 0;
    /// The bounding box of the cells that are not 0, marks included. A continuous cell counts if its value is above ½.
    Rect box;

    /// The population of a quadtree, which a double may be unable to hold exactly.
    std::optional<BigInt> exact_population;
    /// The cells of a quadtree that are not 0, which marks can make far more than its population.
    double occupied_in_tree = 0;

    /// The population as a whole number, for showing.
    [[nodiscard]] BigInt count() const {
        return exact_population.value_or(static_cast<BigInt>(std::round(population)));
    }
    [[nodiscard]] CellSummary moved(Point by) const {
        return {population, box.empty() ? Rect{} : box.moved(by), exact_population, occupied_in_tree};
    }
};

using ValueGrid = Grid<float>;

/// A rectangle of cells in main memory: what files hold, and what goes into and out of every engine.
class Field {
public:
    Field() = default;
    Field(Size size, CellType type);
    Field(BitGrid bits) : grid_(std::move(bits)) {}
    Field(ValueGrid values) : grid_(std::move(values)) {}

    [[nodiscard]] Size size() const;
    [[nodiscard]] CellType type() const;
    [[nodiscard]] std::size_t bytes() const { return type().bytes_for(size()); }

    /// bits() is for discrete cells and values() for continuous ones; the wrong one throws std::bad_variant_access.
    [[nodiscard]] BitGrid& bits() { return std::get<BitGrid>(grid_); }
    [[nodiscard]] const BitGrid& bits() const { return std::get<BitGrid>(grid_); }
    [[nodiscard]] ValueGrid& values() { return std::get<ValueGrid>(grid_); }
    [[nodiscard]] const ValueGrid& values() const { return std::get<ValueGrid>(grid_); }
    /// Calls visit(grid) with the BitGrid or the ValueGrid, so that overloads choose the code for each storage.
    template <class Visit>
    decltype(auto) visit(Visit visit) {
        return std::visit(visit, grid_);
    }
    template <class Visit>
    decltype(auto) visit(Visit visit) const {
        return std::visit(visit, grid_);
    }

    /// A cell's state or value.
    [[nodiscard]] float get(Point cell) const;
    void set(Point cell, float value);
    /// Calls visit(cell, value) for each cell that is not 0, in reading order.
    template <class Visit>
    void for_each_nonzero(Visit visit) const {
        const auto as_cell = [&](Coord x, Coord y, auto value) { visit(Point{x, y}, static_cast<float>(value)); };
        std::visit([&](const auto& grid) { for_each_occupied(grid, as_cell); }, grid_);
    }

    /// Copies `source`, which has the same cell type, with its corner at `corner`, dropping what falls outside.
    void paste(const Field& source, Point corner);
    /// A copy of `area`. Any part of it that lies outside the field is dead.
    [[nodiscard]] Field cropped(Rect area) const;
    /// A copy with another cell type. Values above ½ become alive, and states go as CellType::converted says.
    [[nodiscard]] Field converted(CellType type) const;

    [[nodiscard]] CellSummary summary() const;

    friend bool operator==(const Field&, const Field&) = default;
    friend void swap(Field& a, Field& b) noexcept { a.grid_.swap(b.grid_); }

private:
    std::variant<BitGrid, ValueGrid> grid_;
};

/// Cells with their place in the world, while they are being edited or encoded. To keep them, make a Snapshot.
struct Patch {
    Point corner;
    Field cells;

    [[nodiscard]] Rect area() const { return Rect::at(corner, cells.size()); }
    friend bool operator==(const Patch&, const Patch&) = default;
};

} // namespace betalife
