#pragma once

#include "engine/core/embedded.hpp"
#include "engine/core/image.hpp"

namespace betalife {

std::span<const EmbeddedFile> embedded_fonts();

/// Light UTF-8 text on a dark, rounded, slightly see-through plate of this height.
Image make_label(std::string_view text, Coord height);

/// Blends an image with opacity onto another.
void lay_over(Image& picture, const Image& label, Point corner);

} // namespace betalife
