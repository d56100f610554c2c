#pragma once

#include "engine/cells/place.hpp"

namespace betalife {

/// What the flat view shows. It is given in cells, so that it means the same at every resolution.
struct Camera {
    static constexpr double min_span = 4;
    static constexpr auto max_span = static_cast<double>(max_coordinate) / 4;

    Place centre;
    /// The height of the picture, in cells.
    double span = 100;

    /// A camera that shows all of `area` in a picture of this shape, with `room` times its size in view.
    static Camera fitting(Rect area, Size picture, double room = 1) {
        const Vec2 size = corner_of({area.width, area.height});
        return {Place::centre_of(area),
                std::clamp(room * std::max(size.y, size.x / picture.aspect()), min_span, max_span)};
    }

    /// A camera that fills a picture of this shape with `area`, cutting off what does not fit.
    static Camera filling(Rect area, Size picture) {
        const Vec2 size = corner_of({area.width, area.height});
        return {Place::centre_of(area), std::clamp(std::min(size.y, size.x / picture.aspect()), min_span, max_span)};
    }

    [[nodiscard]] double pixels_per_cell(Size picture) const { return static_cast<double>(picture.height) / span; }
    /// Pixels count from the picture's top left corner.
    [[nodiscard]] Place to_world(Vec2 pixel, Size picture) const {
        const Vec2 way = (pixel - corner_of({picture.width, picture.height}) / 2) / pixels_per_cell(picture);
        return centre +
               Vec2{std::clamp(way.x, -2 * max_span, 2 * max_span), way.y}; // so that a view's width fits a Coord
    }
    [[nodiscard]] Vec2 to_pixel(Place point, Size picture) const {
        return (point - centre) * pixels_per_cell(picture) + corner_of({picture.width, picture.height}) / 2;
    }
    /// The cells that are at least partly in view.
    [[nodiscard]] Rect visible(Size picture) const {
        const Place end = to_world(corner_of({picture.width, picture.height}), picture);
        const Vec2 part = end - Place::of(cell_of(end));
        return Rect::between(cell_of(to_world({}, picture)),
                             cell_of(end) + Point{part.x > 0 ? 1 : 0, part.y > 0 ? 1 : 0});
    }

    /// `factor` times closer, with `anchor` staying where it is in the picture.
    [[nodiscard]] Camera zoomed(double factor, Place anchor) const {
        const double closer = std::clamp(span / factor, min_span, max_span);
        return {anchor + (centre - anchor) * (closer / span), closer};
    }

    /// The camera part of the way to `goal`. It zooms about the one point that both cameras show at the same pixel.
    [[nodiscard]] Camera towards(const Camera& goal, double fraction) const {
        const double between = span * std::pow(goal.span / span, fraction);
        const bool zooming = std::abs(goal.span - span) > 1e-9 * span;
        const double travelled = zooming ? (between - span) / (goal.span - span) : fraction;
        // Rounding grows with the distance, so that is measured from the nearer end.
        const double left = zooming ? (goal.span - between) / (goal.span - span) : 1 - fraction;
        return {travelled < left ? centre + (goal.centre - centre) * travelled
                                 : goal.centre + (centre - goal.centre) * left,
                between};
    }

    friend bool operator==(const Camera&, const Camera&) = default;
};

} // namespace betalife
