#pragma once

#include "engine/analysis/forecast.hpp"

namespace betalife {

/// One moment of updating a two-state board in place. The first pass visits each cell in reading order, and marks one
/// that dies as 2, and one that is born as 3. The second pass turns 2 into 0, and 3 into 1.
struct InPlaceUpdate {
    static constexpr std::uint8_t dying = 2;
    static constexpr std::uint8_t newborn = 3;
    /// The longest side of a board that is worth watching so.
    static constexpr Coord largest_side = 48;

    Grid<std::uint8_t> marks;
    /// The cell that has just been visited; nothing before the first pass and after the second.
    std::optional<Point> cursor;
    bool second_pass = false;

    /// `passes` goes from 0 to 2.
    InPlaceUpdate(const Grid<CellForecast>& board, double passes);
};

/// The cells that the update visits: a bounded world's, or else those around the pattern.
Rect in_place_board(Topology topology, Rect live_cells);
/// Why this world cannot be shown so; empty if it can.
std::string in_place_refusal(const Rule& rule, Rect board);
/// How many cells the two passes have visited between them.
inline Coord in_place_visits(Size board, double passes) {
    return static_cast<Coord>(std::ceil(passes * static_cast<double>(board.area()) - 1e-9));
}

} // namespace betalife
