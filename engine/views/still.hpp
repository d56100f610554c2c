#pragma once

#include "engine/cells/image.hpp"
#include "engine/cells/shades.hpp"
#include "engine/cells/snapshot.hpp"
#include "engine/scene/presentation/palette.hpp"

namespace betalife {

/// A small picture of some cells, made without GL: all of them, centred, with a margin of `room` pixels.
inline Image paint_still(const Snapshot& cells, const Palette& palette, Size size, Coord room = 0) {
    const auto pixel_at = [&](double value) {
        const Colour colour = palette.at(value);
        return Pixel{colour.red, colour.green, colour.blue};
    };
    Image image(size, pixel_at(0));
    if (cells.size().empty())
        return image;
    ValueGrid shades(cells.size());
    for (Coord y = 0; y < shades.height(); ++y) {
        for (Coord x = 0; x < shades.width(); ++x)
            shades(x, y) = cells.type().shade(cells.at(cells.area().corner() + Point{x, y}));
    }
    // Enlarged by a whole number, cells stay crisp; a few cells should not fill the picture.
    Size shown = fitted_into(cells.size(), {size.width - 2 * room, size.height - 2 * room});
    if (const Coord zoom = std::min(shown.width / shades.width(), size.height / 7); zoom >= 2 && room > 0)
        shown = {shades.width() * zoom, shades.height() * zoom};
    shades = resampled(shades, shown);
    for (Coord y = 0; y < shown.height; ++y) {
        for (Coord x = 0; x < shown.width; ++x)
            image(x + (size.width - shown.width) / 2, y + (size.height - shown.height) / 2) = pixel_at(shades(x, y));
    }
    return image;
}

} // namespace betalife
