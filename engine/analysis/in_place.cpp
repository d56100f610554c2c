#include "engine/analysis/in_place.hpp"

namespace betalife {

InPlaceUpdate::InPlaceUpdate(const Grid<CellForecast>& board, double passes)
    : marks(board.size()), second_pass(passes > 1) {
    const Coord count = board.size().area();
    const Coord visits = in_place_visits(board.size(), passes);
    for (Coord index = 0; index < count; ++index) {
        const auto [value, sum, next, fate] = board.values()[index];
        const auto shown = static_cast<std::uint8_t>(index < visits - count ? next : value);
        const bool marked = value != next && index < visits && index >= visits - count;
        marks.values()[index] = marked ? (value > 0 ? dying : newborn) : shown;
    }
    if (visits > 0 && passes < 2)
        cursor = Point{(visits - 1) % count % board.width(), (visits - 1) % count / board.width()};
}

Rect in_place_board(Topology topology, Rect live_cells) {
    return topology.with_extent_of(Edge::infinite, live_cells.grown(1, 1));
}

std::string in_place_refusal(const Rule& rule, Rect board) {
    if (rule.cells() != CellType::discrete() || rule.reach() != 1)
        return "the update in place is for a discrete rule with two states, such as Life";
    if (std::max(board.width, board.height) > InPlaceUpdate::largest_side)
        return fmt::format("the update in place shows boards of up to {0}x{0} cells, and this is {1}",
                           InPlaceUpdate::largest_side, size_text(board.size()));
    return "";
}

} // namespace betalife
