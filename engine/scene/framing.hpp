#pragma once

#include "engine/scene/scene.hpp"

namespace betalife {

/// The scene, which was composed for pictures of the shape `from`, with its camera changed to suit the shape `to`. The
/// camera draws back if the sides of a pattern would be cut off, and comes closer if a world that filled the picture
/// would leave bars. Keyframes and takes change alike, and the run stays as it is.
Scene reframed(Scene scene, Size from, Size to);

/// The cell shape that suits a rule: hexagons come and go with a hexagonal one, and any other shape stays.
int cell_shape_for(const Look& look, const Rule& rule);
/// The same for a change of rule. Between two hexagonal rules, or two others, the user's choice stays.
int cell_shape_after(const Look& look, const Rule& before, const Rule& after);
/// Gives a scene that has just been opened the cell shape that suits its rule. Hexagons slant the pattern, so it is
/// framed again for `picture`, unless it is a soup or a film. True if the camera moved.
bool suit_cell_shape(Scene& scene, Size picture);

} // namespace betalife
