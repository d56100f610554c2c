#include "engine/scene/brush.hpp"

#include <cmath>

namespace betalife {
namespace {

/// The cells of a straight line, each touching the one before.
std::vector<Point> line_of_cells(Point from, Point to) {
    const Point delta = to - from;
    const Coord steps = std::max(std::abs(delta.x), std::abs(delta.y));
    std::vector<Point> cells = {from};
    for (Coord step = 1; step <= steps; ++step)
        cells.push_back(from + Point{floor_div(2 * delta.x * step + steps, 2 * steps),
                                     floor_div(2 * delta.y * step + steps, 2 * steps)});
    return cells;
}

} // namespace

void paint(World& world, const command::Stroke& stroke) {
    const std::vector<Point> line = line_of_cells(cell_at(stroke.from), cell_at(stroke.to));
    const auto reach = static_cast<Coord>(stroke.radius);
    // A piece at a time, so that a long diagonal does not copy all of its box.
    constexpr std::size_t piece_length = 256;
    for (std::size_t first = 0; first < line.size(); first += piece_length) {
        const auto piece = std::span(line).subspan(first, std::min(piece_length, line.size() - first));
        const Rect ends = Rect::at(piece.front(), {1, 1}).joined(Rect::at(piece.back(), {1, 1}));
        const Rect area = world.space().clip(ends.grown(reach, reach));
        Patch patch{area.corner(), world.read(area)};
        for (const Point centre : piece) {
            const Rect dab = Rect::at(centre, {1, 1}).grown(reach, reach).clipped(area);
            for (Coord y = dab.y; y < dab.bottom(); ++y) {
                for (Coord x = dab.x; x < dab.right(); ++x) {
                    if (std::hypot(x - centre.x, y - centre.y) <= stroke.radius)
                        patch.cells.set(Point{x, y} - area.corner(), stroke.value);
                }
            }
        }
        world.write(patch);
    }
}

} // namespace betalife
