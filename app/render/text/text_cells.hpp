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

/// Words to grow out of noise.
struct TextToGrow {
    std::string text;
    std::string font;
    Size film_frame;
    std::optional<Size> grid;
    /// The height of a line, in cells. Without it, the picture has a size that suits the words, to be scaled later.
    std::optional<Coord> height;

    /// The words in bold, since a thin stroke holds too few cells, and in the shape of the grid or else of the film.
    /// Throws InputError as TextStamp::cells() does.
    [[nodiscard]] Document picture() const;
};

} // namespace betalife
