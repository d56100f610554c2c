#pragma once

#include "engine/cells/field.hpp"
#include "engine/cells/image.hpp"

#include <optional>

namespace betalife {

/// If the picture is a coloured logo, how much of each pixel its shape covers, from 0 to 1. A logo is flat colours on a
/// plain or transparent background. Its colours' brightness means nothing, and would only turn into dither.
std::optional<ValueGrid> logo_shape(const Image& picture);

} // namespace betalife
