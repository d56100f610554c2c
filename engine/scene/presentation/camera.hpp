#pragma once

#include "engine/cells/geometry.hpp"

namespace betalife {

/// What the flat view shows. It is given in cells, so that it means the same at every resolution.
struct Camera {
    static constexpr double min_span = 4;
    static constexpr double max_span = 1 << 20;

    Vec2 centre;
    /// The height of the picture, in cells.
    double span = 100;

    /// A camera that shows all of `area` in a picture of this shape, with `room` times its size in view.
    static Camera fitting(Rect area, Size picture, double room = 1) {
        const Vec2 size = corner_of({area.width, area.height});
        return {corner_of(area.corner()) + size / 2,
                std::clamp(room * std::max(size.y, size.x / picture.aspect()), min_span, max_span)};
    }

    /// A camera that fills a picture of this shape with `area`, cutting off what does not fit.
    static Camera filling(Rect area, Size picture) {
        const Vec2 size = corner_of({area.width, area.height});
        return {corner_of(area.corner()) + size / 2,
                std::clamp(std::min(size.y, size.x / picture.aspect()), min_span, max_span)};
    }

    [[nodiscard]] double pixels_per_cell(Size picture) const { return static_cast<double>(picture.height) / span; }
    /// Pixels count from the picture's top left corner.
    [[nodiscard]] Vec2 to_world(Vec2 pixel, Size picture) const {
        return centre + (pixel - corner_of({picture.width, picture.height}) / 2) / pixels_per_cell(picture);
    }
    [[nodiscard]] Vec2 to_pixel(Vec2 point, Size picture) const {
        return (point - centre) * pixels_per_cell(picture) + corner_of({picture.width, picture.height}) / 2;
    }
    /// The cells that are at least partly in view.
    [[nodiscard]] Rect visible(Size picture) const {
        const Vec2 end = to_world(corner_of({picture.width, picture.height}), picture);
        return Rect::between(cell_at(to_world({}, picture)), cell_at({std::ceil(end.x), std::ceil(end.y)}));
    }

    /// `factor` times closer, with `anchor` staying where it is in the picture.
    [[nodiscard]] Camera zoomed(double factor, Vec2 anchor) const {
        const double closer = std::clamp(span / factor, min_span, max_span);
        return {anchor + (centre - anchor) * (closer / span), closer};
    }

    /// The camera part of the way to `goal`. It zooms about the one point that both cameras show at the same pixel.
    [[nodiscard]] Camera towards(const Camera& goal, double fraction) const {
        const double between = span * std::pow(goal.span / span, fraction);
        const bool zooming = std::abs(goal.span - span) > 1e-9 * span;
        const double travelled = zooming ? (between - span) / (goal.span - span) : fraction;
        return {{std::lerp(centre.x, goal.centre.x, travelled), std::lerp(centre.y, goal.centre.y, travelled)},
                between};
    }

    friend bool operator==(const Camera&, const Camera&) = default;
};

} // namespace betalife
