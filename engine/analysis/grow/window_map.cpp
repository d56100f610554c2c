#include "engine/analysis/grow/window_map.hpp"

namespace betalife::growing {
namespace {

struct Interval {
    Coord first = 0;
    Coord length = 0;
};

/// The windows along one axis. They begin at even cells, so that the blocks of every round are the same.
std::vector<Interval> intervals_around(Coord centre, Coord length, bool wraps, Coord side) {
    const Coord pitch = wraps ? std::min(side - 2, length) : side - 2;
    const Coord first = floor_div(centre - pitch / 2, 2) * 2;
    std::vector<Interval> intervals;
    if (wraps) {
        for (Coord at = 0; at == 0 || length - at >= pitch / 2; at += pitch) // a sliver waits for another round
            intervals.push_back({first + at, std::min(pitch, length - at) + 2});
        return intervals;
    }
    intervals.push_back({first, side});
    for (Coord at = first + pitch; at + Window::rim < length; at += pitch)
        intervals.push_back({at, side});
    for (Coord at = first - pitch; at + side - Window::rim > 0; at -= pitch)
        intervals.push_back({at, side});
    return intervals;
}

/// Beyond a twisted edge lie other cells than on a torus, so windows can overlap. This keeps the first of any that do.
void drop_overlapping(std::vector<Rect>& windows, const Topology& grid) {
    BitGrid taken(grid.bounds.size());
    std::erase_if(windows, [&](Rect window) {
        std::vector<Point> cells;
        for (Coord y = window.y + 1; y < window.bottom() - 1; ++y) {
            for (Coord x = window.x + 1; x < window.right() - 1; ++x)
                cells.push_back(grid.edges.join.source_of({x, y}, grid.bounds.size()));
        }
        if (std::ranges::any_of(cells, [&](Point cell) { return taken.get(cell.x, cell.y) != 0; }))
            return true;
        for (const Point cell : cells)
            taken.set(cell.x, cell.y, 1);
        return false;
    });
}

/// The cells of `area` as rows of bits.
Window::Rows rows_of(Rect area) {
    Window::Rows rows{};
    for (Coord y = area.y; y < area.bottom(); ++y)
        rows.at(y) = low_bits(area.width) << area.x;
    return rows;
}

} // namespace

std::vector<Rect> windows_around(Point centre, const Topology& grid, Coord side) {
    const Edges edges = grid.edges;
    std::vector<Rect> windows;
    for (const Interval down :
         intervals_around(centre.y, grid.bounds.height, edges.wraps_y() || edges.joined(), side)) {
        for (const Interval across :
             intervals_around(centre.x, grid.bounds.width, edges.wraps_x() || edges.joined(), side))
            windows.push_back({across.first, down.first, across.length, down.length});
    }
    if (edges.joined())
        drop_overlapping(windows, grid);
    return windows;
}

WindowMap::WindowMap(Rect area, const Topology& grid) : size_(area.size()), joined_(grid.edges.joined()) {
    if (!joined_) {
        grid.for_each_image(area, [&](Rect part, Point shift) {
            for (Coord y = part.y; y < part.bottom(); ++y)
                spans_.push_back({Point{part.x, y} + shift - area.corner(), {part.x, y}, part.width});
        });
        return;
    }
    for (Coord y = 0; y < area.height; ++y) {
        for (Coord x = 0; x < area.width; ++x) {
            const Point source = grid.edges.join.source_of(area.corner() + Point{x, y}, grid.bounds.size());
            if (x > 0 && source == spans_.back().source + Point{spans_.back().length, 0})
                ++spans_.back().length;
            else
                spans_.push_back({{x, y}, source, 1});
        }
    }
}

/// Round the corner of a sphere or a cross-surface, a window can show a cell twice. It could change only one of the
/// two.
Window::Rows WindowMap::repeated_cells() const {
    std::vector<std::pair<Coord, Point>> places;
    for (const auto& [at, source, length] : spans_) {
        for (Coord x = 0; x < length; ++x)
            places.emplace_back(source.y << 32 | (source.x + x), at + Point{x, 0});
    }
    std::ranges::sort(places, {}, &std::pair<Coord, Point>::first);
    Window::Rows repeated{};
    for (std::size_t index = 1; index < places.size(); ++index) {
        if (places[index].first != places[index - 1].first)
            continue;
        for (const Point at : {places[index - 1].second, places[index].second})
            repeated.at(at.y) |= Word{1} << at.x;
    }
    return repeated;
}

void WindowMap::set_masks(Window& window, Rect start_area) const {
    Window::Rows exists{};
    Window::Rows may_live{};
    for (const auto& [at, source, length] : spans_) {
        exists.at(at.y) |= low_bits(length) << at.x;
        if (const Rect part = Rect::at(source, {length, 1}).clipped(start_area); !part.empty())
            may_live.at(at.y) |= low_bits(part.width) << (at.x + part.x - source.x);
    }
    const Window::Rows repeated = joined_ ? repeated_cells() : Window::Rows{};
    window.checked = rows_of(Rect::of(size_).grown(-1, -1));
    window.free = rows_of(Rect::of(size_).grown(-Window::rim, -Window::rim));
    for (std::size_t y = 0; y < exists.size(); ++y) {
        window.free[y] &= exists[y] & ~repeated[y];
        window.checked[y] &= exists[y] & ~window.free[y];
        window.flippable[y] = window.free[y] & may_live[y];
    }
}

Window::Rows WindowMap::read(const BitGrid& cells) const {
    Window::Rows rows{};
    for (const auto& [at, source, length] : spans_)
        rows[at.y] |= read_bits(cells.row(source.y).data(), source.x, length) << at.x;
    return rows;
}

ValueGrid WindowMap::read(const ValueGrid& values) const {
    ValueGrid part({Window::side, Window::side});
    for (const auto& [at, source, length] : spans_)
        std::copy_n(&values(source.x, source.y), length, &part(at.x, at.y));
    return part;
}

std::vector<Point> WindowMap::sources(const Window::Rows& rows) const {
    std::vector<Point> cells;
    for (const auto& [at, source, length] : spans_) {
        for (Word bits = rows[at.y] >> at.x & low_bits(length); bits != 0; bits &= bits - 1)
            cells.push_back(source + Point{std::countr_zero(bits), 0});
    }
    return cells;
}

} // namespace betalife::growing
