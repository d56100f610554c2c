#pragma once

#include "engine/formats/document.hpp"

#include <string>

namespace betalife {

/// Words to stamp into a world.
struct TextStamp {
    static constexpr Coord least_height = 6;
    static constexpr Coord most_height = 1024;

    std::string text;
    /// See TextStyle::font.
    std::string font;
    /// The height of a line, in cells.
    Coord height = 32;

    /// Live cells in the shape of the letters. Throws InputError if they have no shape, or if a font or a letter is
    /// missing.
    [[nodiscard]] Snapshot cells() const;
    friend bool operator==(const TextStamp&, const TextStamp&) = default;
};

/// The words as a picture to grow: bold, since a thin stroke holds too few cells, and broken into lines that suit a
/// frame of this shape. Its size suits the words; with `height`, it is a board with lines of about that height instead.
Document text_to_grow(const std::string& text, const std::string& font, Size shape,
                      std::optional<Coord> height = std::nullopt);

} // namespace betalife
