#pragma once

#include "engine/cells/image.hpp"
#include "engine/cells/volume/volume.hpp"
#include "engine/scene/presentation/palette.hpp"

namespace betalife {

/// A small picture of a volume's live cells from above one corner, made without GL.
Image paint_volume_still(const Volume& cells, const Palette& palette, Size size);

} // namespace betalife
