#pragma once

#include "engine/cells/soup.hpp"
#include "engine/cells/volume/volume.hpp"

namespace betalife {

/// What leaves a soup as it is: nothing, a mirror across each axis, a quarter turn about z, or all 48 turns and
/// reflections of a cube. The last two are exact if the sides that they exchange are equal.
enum class Symmetry : std::uint8_t { none, mirror, turn, cube };
constexpr std::array<std::string_view, 4> symmetry_names = {"none", "mirror", "turn", "cube"};

/// Which of a volume's cells a soup covers, and which of them are alike.
struct SoupShape {
    /// The radius of a ball in the middle, in cells. It has at least the cells nearest the centre. With 0 the soup
    /// fills the volume.
    double ball = 0;
    Symmetry symmetry = Symmetry::none;

    friend bool operator==(SoupShape, SoupShape) = default;
};

/// Stored scenes name their soup by these arguments, so the results must never change.
Volume make_volume_soup(Size3 size, Soup soup, SoupShape shape);

} // namespace betalife
