#include "app/render/overlays/pointer_overlay.hpp"

#include "engine/views/view_geometry.hpp"

namespace betalife {
namespace {

/// A white arrow with a dark rim, whose tip lies an eighth of its size from the top left corner.
Image make_arrow(Coord size) {
    Image arrow({size, size}, {0, 0, 0, 0});
    const auto at = [&](Vec2 point) { return point * static_cast<double>(size); };
    for (const auto& [radius, colour] : {std::pair{0.075, plate_colour}, {0.035, Pixel{255, 255, 255}}}) {
        // Lines from the tip to each point of the notched back fill the head.
        for (int step = 0; step <= 16; ++step) {
            for (const Vec2 barb : {Vec2{0.125, 0.88}, {0.66, 0.66}})
                draw_line(arrow, at({0.125, 0.125}), at(barb + (Vec2{0.34, 0.65} - barb) * (step / 16.0)),
                          radius * static_cast<double>(size), colour);
        }
    }
    return arrow;
}

} // namespace

void PointerOverlay::draw_side(const Tile& tile, Rect pane, Vec2 from, Vec2 to) {
    const double radius = std::max(0.6, static_cast<double>(label_height(tile.picture)) / 28);
    const auto reach = static_cast<Coord>(radius) + 2;
    const Rect placed = tile.place(pane);
    const auto in_target = [&](Vec2 pixel) { return corner_of({placed.x, placed.bottom()}) + Vec2{pixel.x, -pixel.y}; };
    const AlphaBlending blending;
    const gl::Program& program = device_.use("overlays/line.frag");
    program.set("u_from", in_target(from));
    program.set("u_to", in_target(to));
    program.set("u_radius", radius);
    program.set("u_colour", gl::Vec3{0.43, 0.69, 0.96});
    const Rect pixels = Rect::at(cell_at(from), {1, 1}).joined(Rect::at(cell_at(to), {1, 1})).grown(reach, reach);
    device_.fill(tile.texture, tile.texels(pixels.moved(pane.corner()).clipped(pane)));
}

void PointerOverlay::draw(const Frame& frame, const Tile& tile, Rect pane) {
    const auto& [point, selection] = frame.presentation.pointer;
    const auto geometry =
        view_geometry(frame.presentation, frame.run.world().topology(), pane.size(), frame.run.world().depth());
    const std::vector<Place> outline =
        outline_of(selection.clipped(geometry->cells().grown(8, 8)), frame.presentation.view);
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const std::optional<Vec2> from = geometry->project(outline[index]);
        const std::optional<Vec2> to = geometry->project(outline[(index + 1) % outline.size()]);
        if (from && to)
            draw_side(tile, pane, *from, *to);
    }
    const std::optional<Vec2> tip = point ? geometry->project(*point) : std::nullopt;
    if (!tip || std::abs(tip->x) + std::abs(tip->y) > 1e6 || !Rect::of(pane.size()).contains(cell_at(*tip)))
        return;
    const Coord size = label_height(tile.picture) * 5 / 4;
    arrow_.show(std::to_string(size), [&] { return make_arrow(size); });
    arrow_.draw(device_, tile, pane.corner() + cell_at(*tip) - Point{size / 8, size / 8});
}

} // namespace betalife
