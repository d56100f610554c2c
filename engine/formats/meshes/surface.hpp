#pragma once

#include "engine/cells/volume/volume.hpp"

#include <functional>

namespace betalife {

/// One quadrilateral of a closed surface. A unit is a cell, and the origin is a corner of the volume. z points up, and
/// y runs against the rows, so that the axes are right-handed and the shape is not mirrored.
struct SurfaceQuad {
    using Vector = std::array<float, 3>;

    /// Anticlockwise, as seen from outside.
    std::array<Vector, 4> corners;
    std::array<Vector, 4> normals;
    /// The cell behind it.
    Point3 cell;
};

/// Calls visit(quad) for each face between a cell that is inside and one that is not. A discrete cell is inside unless
/// it is dead, and is a cube. A continuous one is inside if it is above `level`, and the faces' corners are then moved
/// to where the values cross that level (Sarah Gibson's surface nets).
void for_each_surface_quad(const Volume& cells, float level, const std::function<void(const SurfaceQuad&)>& visit);

} // namespace betalife
