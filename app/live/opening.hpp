#pragma once

#include "engine/scene/setup.hpp"

namespace betalife::live {

/// The scene for a file that is opened in the window. The look and the speed stay as they are in `present`, and so
/// does a continuous rule when the file has shades for it.
Scene scene_in_window(Document document, std::string_view source, const Scene& present, Size canvas);

} // namespace betalife::live
