#pragma once

#include "engine/scene/scene.hpp"

#include <numbers>

namespace betalife {

/// Where the flat view puts cells in a pane. For squares that is just what the Camera says. For hexagons, each row lies
/// half a cell to the left of the one above and a little closer to it, so that a cell touches its six neighbours.
class FlatProjection {
public:
    FlatProjection(const Presentation& presentation, Size pane)
        : camera_(presentation.camera), pane_(pane), hexagons_(presentation.look.cell_shape == Look::hexagon) {}

    [[nodiscard]] bool hexagons() const { return hexagons_; }
    /// How far one cell's length down the picture goes in the world.
    [[nodiscard]] Vec2 down() const { return hexagons_ ? Vec2{0.5, 1} / row_height : Vec2{0, 1}; }
    /// A way across the picture, in cells' lengths, as a way in the world.
    [[nodiscard]] Vec2 skewed(Vec2 way) const { return Vec2{way.x, 0} + down() * way.y; }

    [[nodiscard]] Place to_world(Vec2 pixel) const {
        const Place square = camera_.to_world(pixel, pane_);
        return hexagons_ ? camera_.centre + skewed(square - camera_.centre) * std::min(1.0, farthest / camera_.span)
                         : square;
    }
    [[nodiscard]] Vec2 to_pixel(Place point) const {
        return camera_.to_pixel(hexagons_ ? camera_.centre + unskewed(point - camera_.centre) : point, pane_);
    }

    /// The box around the cells that show in these pixels.
    [[nodiscard]] Rect cells_in(Rect pixels) const {
        return Rect::between(cell_of(to_world(corner_of(pixels.corner()))),
                             cell_of(to_world(corner_of({pixels.right(), pixels.bottom()}))) + Point{1, 1});
    }
    [[nodiscard]] Rect visible() const {
        return hexagons_ ? cells_in(Rect::of(pane_)).grown(1, 1) : camera_.visible(pane_);
    }

    /// The point under a pixel. Near a hexagon's corners that would lie in another cell, and so it is the hexagon's
    /// centre.
    [[nodiscard]] Place pick(Vec2 pixel) const {
        const Place point = to_world(pixel);
        if (!hexagons_)
            return point;
        const auto centre_at = [&](Point offset) { return Place::of(cell_of(point) + offset) + Vec2{0.5, 0.5}; };
        const Point nearest = std::ranges::min({Point{}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}, {}, [&](Point offset) {
            const Vec2 way = unskewed(centre_at(offset) - point);
            return std::hypot(way.x, way.y);
        });
        return nearest == Point{} ? point : centre_at(nearest);
    }

private:
    static constexpr double row_height = std::numbers::sqrt3 / 2;
    /// Skewing widens the view, which at the very widest span would no longer fit a Coord.
    static constexpr double farthest = Camera::max_span / 2;

    static Vec2 unskewed(Vec2 way) { return {way.x - way.y / 2, way.y * row_height}; }

    Camera camera_;
    Size pane_;
    bool hexagons_;
};

} // namespace betalife
