#pragma once

#include "engine/cells/volume/volume.hpp"
#include "engine/scene/presentation/view.hpp"

// From a volume's cells to the voxels that are drawn.
namespace betalife {

/// The cells that the view's cut takes away from a volume of this size.
Box3 cut_away(Size3 size, const View& view);
/// A copy in which the cells of `part` are dead.
Volume without(Volume cells, Box3 part);

/// Cells in state 1 where both runs are alive, 2 where only the continuous one is, and 3 where only the discrete one
/// is.
Volume divergence_of(const Volume& continuous, const Volume& discrete);

/// How many voxels a continuous cell gets along each side, so that a small volume does not look faceted.
Coord voxels_per_cell(Size3 size, View::Quality quality);
/// Continuous cells on a grid `factor` times as fine. With a `sharpness` of 0 the values between cells follow
/// Catmull-Rom splines, and with 1 the cells are cubes with rounded edges.
Volume refined(const Volume& cells, Coord factor, double sharpness);

/// The continuous voxels above `level`, as live cells.
Volume above_level(const Volume& voxels, float level);
/// Live cells with all 26 of their neighbours.
Volume dilated(const Volume& cells);

} // namespace betalife
