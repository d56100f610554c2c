#pragma once

#include "engine/cells/snapshot.hpp"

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

} // namespace betalife
