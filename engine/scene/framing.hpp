#pragma once

#include "engine/scene/scene.hpp"

namespace betalife {

/// The scene, which was composed for pictures of the shape `from`, with its camera changed to suit the shape `to`. The
/// camera draws back if the sides of a pattern would be cut off, and comes closer if a world that filled the picture
/// would leave bars. Keyframes and takes change alike, and the run stays as it is.
Scene reframed(Scene scene, Size from, Size to);

} // namespace betalife
