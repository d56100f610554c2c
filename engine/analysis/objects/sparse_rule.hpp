#pragma once

#include "engine/analysis/objects/cell_list.hpp"
#include "engine/cells/symmetry.hpp"
#include "engine/rules/life/transitions.hpp"
#include "engine/rules/rule.hpp"

namespace betalife {

/// Why the objects of this rule cannot be told apart or counted. Empty if they can.
std::string why_no_objects(const Rule& rule);

/// A rule of two states on the 3×3 neighbourhood, on the infinite plane, for cells that are few or far apart. A B0 rule
/// runs as Rule::inverted_cycle() describes.
class SparseRule {
public:
    /// A cell and its neighbours: three bits for each column, with the left column and the top row highest.
    using Square = unsigned;
    static constexpr Square bit_for(Point offset) { return 1U << (3 * (1 - offset.x) + 1 - offset.y); }
    /// The inverse, for the bit 1 << place.
    static constexpr Point offset_of(int place) { return {1 - place / 3, 1 - place % 3}; }

    /// Calls visit(cell, square), in reading order, for each cell whose Square is not empty.
    template <class Visit>
    static void for_each_square(const CellList& cells, Visit visit);

    /// Throws InputError with why_no_objects().
    explicit SparseRule(const Rule& rule);

    /// The tables that take turns, from an even generation on. There are two only under some B0 rules.
    [[nodiscard]] const std::vector<life::Transitions>& cycle() const { return cycle_; }
    /// Every period is a multiple of this.
    [[nodiscard]] Coord stride() const { return std::ssize(cycle_); }
    /// Whether the middle cell is alive in the generation after this one.
    [[nodiscard]] bool lives(Square square, Coord generation) const { return tables_[generation % stride()][square]; }
    /// The cells of a Square that can make a difference.
    [[nodiscard]] Square neighbourhood() const { return neighbourhood_; }
    /// The rotations and reflections that leave the rule as it is.
    [[nodiscard]] const std::vector<LinearMap>& symmetries() const { return symmetries_; }

    /// The cells in the generation after this one. Only whether that is even matters.
    [[nodiscard]] CellList step(const CellList& cells, Coord generation) const;

private:
    using Table = std::array<bool, 512>;

    static Table table_of(const Rule& rule);
    [[nodiscard]] bool unchanged_by(LinearMap map) const;

    std::vector<Table> tables_;
    std::vector<life::Transitions> cycle_;
    Square neighbourhood_ = bit_for({0, 0});
    std::vector<LinearMap> symmetries_;
};

template <class Visit>
void SparseRule::for_each_square(const CellList& cells, Visit visit) {
    static constexpr Coord past_end = std::numeric_limits<Coord>::max();
    constexpr Square two_columns = 63;
    using Row = std::span<const Point>;
    const auto next_x = [](Row row) { return row.empty() ? past_end : row.front().x; };
    Coord y = std::numeric_limits<Coord>::min();
    for (Row rest = cells; !rest.empty(); ++y) {
        y = std::max(y, rest.front().y - 1);
        std::array<Row, 3> rows;
        auto at = rest.begin();
        for (Coord row = 0; row < std::ssize(rows); ++row) {
            rows[row] = {at, std::find_if(at, rest.end(), [&](Point cell) { return cell.y >= y + row; })};
            at += std::ssize(rows[row]);
        }
        rest = rest.subspan(rows[0].size());
        // The Square slides along the row, and leaps over the gaps.
        Square square = 0;
        for (Coord x = 0;; ++x) {
            square &= two_columns;
            x = square != 0 ? x : std::min({next_x(rows[0]), next_x(rows[1]), next_x(rows[2])});
            if (x == past_end)
                break;
            for (Row& row : rows) {
                const Square alive = next_x(row) == x ? 1 : 0;
                square = square << 1 | alive;
                row = row.subspan(alive);
            }
            visit(Point{x - 1, y}, square);
        }
    }
}

} // namespace betalife
