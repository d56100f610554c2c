#pragma once

#include "app/render/overlays/label.hpp"
#include "engine/scene/scene.hpp"

namespace betalife {

/// What a lesson shows in one cell.
struct CellMark {
    /// Its alpha is 0 for a cell that keeps its own colour.
    Pixel fill{0, 0, 0, 0};
    bool outlined = false;
    /// Up to six digits and decimal points.
    std::string number;
    /// The number's lightness, from 0 to 1.
    float ink = 1;
};

struct LegendEntry {
    std::string_view words;
    CellMark mark;
};

/// What Look::show_counts, show_fates and show_in_place draw over one world.
struct CellMarks {
    Rect area;
    Grid<CellMark> cells;
    /// The cell that an update in place has reached, and whether its neighbours are being read.
    std::optional<Point> cursor;
    bool reading_neighbours = false;
    std::vector<LegendEntry> legend;
    /// What is happening, or why nothing can be shown; or empty.
    std::string note;
    /// What is painted under the marks, to hide the cells; usually transparent.
    Pixel ground{0, 0, 0, 0};
};

/// Works the marks out on the CPU, for the cells that a pane of this size shows.
CellMarks cell_marks(const World& world, const Presentation& presentation, Size pane);

/// The entries on a plate, in as many rows as `max_width` needs.
Image make_legend(std::span<const LegendEntry> entries, Coord unit, Coord max_width);

} // namespace betalife
