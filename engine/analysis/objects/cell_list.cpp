#include "engine/analysis/objects/cell_list.hpp"

#include "engine/base/disjoint_sets.hpp"

namespace betalife {

CellList cell_list(const Snapshot& cells) {
    CellList list;
    cells.for_each_cell([&](Point cell, int) { list.push_back(cell); });
    return list;
}

Snapshot snapshot_of(const CellList& cells) {
    const Rect box = box_of(cells);
    CellType::discrete().require_within_limit(box.size());
    BitGrid grid(box.size());
    for (const Point cell : cells)
        grid.set(cell.x - box.x, cell.y - box.y, 1);
    return Snapshot(std::move(grid), box.corner());
}

Rect box_of(const CellList& cells) {
    if (cells.empty())
        return {};
    Coord left = cells.front().x;
    Coord right = left;
    for (const Point cell : cells) {
        left = std::min(left, cell.x);
        right = std::max(right, cell.x);
    }
    return Rect::between({left, cells.front().y}, {right + 1, cells.back().y + 1});
}

CellList moved(CellList cells, Point by) {
    for (Point& cell : cells)
        cell = cell + by;
    return cells;
}

bool same_shape(const CellList& a, const CellList& b) {
    return std::ranges::equal(a, b, [&](Point one, Point other) { return one - a.front() == other - b.front(); });
}

std::vector<CellList> clusters_of(const CellList& cells) {
    DisjointSets sets(cells.size());
    // For this row and the two above it, the first cell that is not too far to the left. Each only moves on.
    std::array<std::size_t, 3> nearest{};
    for (std::size_t index = 0; index < cells.size(); ++index) {
        for (Coord up = 0; up < std::ssize(nearest); ++up) {
            const Point first = cells[index] - Point{2, up};
            std::size_t& other = nearest[up];
            while (reading_order(cells[other], first))
                ++other;
            for (std::size_t near = other; near < index && cells[near].y == first.y && cells[near].x <= first.x + 4;
                 ++near)
                sets.join(near, index);
        }
    }
    return sets.collect(cells);
}

} // namespace betalife
