#pragma once

#include "engine/scene/scene.hpp"

namespace betalife {

/// Where a view puts cells in one pane, which drawing and the pointer must agree on.
///
/// A view has three parts: a line of ViewTraits (scene/presentation/view.cpp), a geometry (made in view_geometry.cpp),
/// and a ViewRenderer with its shaders (app/render/views). Pixels count from the pane's top left corner. `rise` is a
/// height above the ground, where 1 is the top of a live cell.
class ViewGeometry {
public:
    virtual ~ViewGeometry() = default;

    /// The cells that can be seen.
    [[nodiscard]] virtual Rect cells() const = 0;
    /// The pixel at which a point of the world appears; nothing if it is behind the camera.
    [[nodiscard]] virtual std::optional<Vec2> project(Place point, double rise = 0) const = 0;
    /// The point of the world under a pixel; nothing if the pixel misses the world.
    [[nodiscard]] virtual std::optional<Place> pick(Vec2 pixel, double rise = 0) const = 0;
    /// How far, in cells, the camera's centre must move to look `by` heights of the pane further right and down.
    [[nodiscard]] virtual Vec2 pan(Vec2 by) const = 0;
};

/// Points along the sides of some cells, clockwise: the corners or, in a solid view, enough to follow a torus.
std::vector<Place> outline_of(Rect cells, const View& view);

/// `depth` is that of a world in three dimensions.
std::unique_ptr<ViewGeometry> view_geometry(const Presentation& presentation, Topology topology, Size pane,
                                            Coord depth = 0);

} // namespace betalife
