#pragma once

// Text in any script and direction, laid out in the system's fonts by Pango (native/) or by the browser (web/). Nothing
// in the text is markup.

#include "engine/cells/image.hpp"

#include <string>

namespace betalife {

constexpr Pixel label_ink{240, 240, 245};

struct TextStyle {
    /// In pixels. A line grows if its letters would not fit.
    Coord line_height = 16;
    Coord max_width = 1 << 14;
    Pixel ink = label_ink;
    /// A font family of this system; empty for Inter. Other fonts supply any letters that it lacks.
    std::string font;
    bool bold = false;
};

/// Draws UTF-8 text on transparency, with straight alpha. Lines are centred, and break at newlines and wherever they
/// would be wider than the style allows.
Image typeset(std::string_view text, const TextStyle& style);

/// The characters of the text that no font of this system has.
std::string missing_letters(std::string_view text);

/// The system's font families, in order.
const std::vector<std::string>& font_families();
/// True if the name is empty or one of font_families().
bool has_font(std::string_view family);
/// Throws InputError, with a suggestion, unless has_font() is true.
void require_font(std::string_view family);

} // namespace betalife
