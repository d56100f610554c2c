#pragma once

#include "engine/analysis/grow/window.hpp"
#include "engine/cells/field.hpp"
#include "engine/cells/topology.hpp"

namespace betalife::growing {

/// Cuts the grid into windows of at most `side`, of which one has `centre` in its middle. They may reach past the
/// grid's edges. Each shares only its context with the next.
std::vector<Rect> windows_around(Point centre, const Topology& grid, Coord side);

/// Which cell of the grid each cell of a window shows, through whatever edges the window crosses.
class WindowMap {
public:
    WindowMap(Rect area, const Topology& grid);

    [[nodiscard]] Size size() const { return size_; }
    /// Sets the window's checked, free and flippable cells. Only those in `start_area` of the grid are flippable.
    void set_masks(Window& window, Rect start_area) const;
    [[nodiscard]] Window::Rows read(const BitGrid& cells) const;
    /// A whole Window::side square, with 0 where the window has no cell.
    [[nodiscard]] ValueGrid read(const ValueGrid& values) const;
    /// The grid's cells for those that are set in `rows`.
    [[nodiscard]] std::vector<Point> sources(const Window::Rows& rows) const;

private:
    /// Cells that lie side by side both in the window and in the grid.
    struct Span {
        Point at;
        Point source;
        Coord length = 0;
    };

    [[nodiscard]] Window::Rows repeated_cells() const;

    Size size_;
    bool joined_;
    std::vector<Span> spans_;
};

} // namespace betalife::growing
