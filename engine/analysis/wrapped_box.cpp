#include "engine/analysis/wrapped_box.hpp"

namespace betalife {
namespace {

struct Extent {
    Coord first = 0;
    Coord length = 0;
};

/// What is left of a ring once its longest gap is taken out; `otherwise` if that gap is short.
Extent without_longest_gap(const std::vector<bool>& occupied, Extent otherwise) {
    const Coord size = std::ssize(occupied);
    Coord longest = 0;
    Coord after_longest = 0;
    for (Coord at = 0, gap = 0; at < 2 * size; ++at) {
        if (occupied[at % size] && gap > longest) {
            longest = gap;
            after_longest = at % size;
        }
        gap = occupied[at % size] ? 0 : gap + 1;
    }
    return longest > size / 3 ? Extent{after_longest, size - longest} : otherwise;
}

} // namespace

Rect wrapped_box(const World& world, const CellSummary& summary) {
    constexpr Coord most_cells = Coord{1} << 22; // they are read for each frame
    const Rect bounds = world.topology().bounds;
    const Rect box = summary.box.moved(-bounds.corner());
    const bool may_cross = 2 * box.width > bounds.width || 2 * box.height > bounds.height;
    const Coord area = bounds.size().area();
    if (!may_cross || area > most_cells || 8 * summary.population > static_cast<double>(area))
        return summary.box;
    std::vector<bool> columns(bounds.width);
    std::vector<bool> rows(bounds.height);
    world.read(bounds).for_each_nonzero([&](Point cell, float value) {
        if (value > 0.5F)
            columns[cell.x] = rows[cell.y] = true;
    });
    const Extent across = without_longest_gap(columns, {box.x, box.width});
    const Extent down = without_longest_gap(rows, {box.y, box.height});
    return Rect{across.first, down.first, across.length, down.length}.moved(bounds.corner());
}

} // namespace betalife
