#include "engine/views/still.hpp"

#include "engine/cells/quadtree/density.hpp"
#include "engine/cells/shades.hpp"

namespace betalife {
namespace {

/// The shades of a pattern that is too large to look at cell by cell.
Snapshot densities_of(const Snapshot& cells) {
    const auto side =
        static_cast<Coord>(std::bit_ceil(static_cast<Word>(std::max(cells.size().width, cells.size().height) / 128)));
    const Rect blocks = cells.area().in_blocks({side, side});
    const DensityMap densities(cells.tree(), blocks, side);
    ValueGrid shades(blocks.size());
    std::ranges::transform(densities.light(blocks, densities.typical()).values(), shades.values().begin(),
                           [](std::uint8_t light) { return std::sqrt(static_cast<float>(light) / 255); });
    return Snapshot(std::move(shades));
}

} // namespace

Image paint_still(const Snapshot& cells, const Palette& palette, Size size, Coord room,
                  std::span<const ShownState> states) {
    // A thin pattern would fade away if its cells were only averaged.
    if (!cells.type().continuous() && std::max(cells.size().width, cells.size().height) > (states.empty() ? 256 : 1024))
        return paint_still(densities_of(cells), palette, size, room);
    const auto pixel_at = [&](double value) {
        const Colour colour = palette.at(value);
        return Pixel{colour.red, colour.green, colour.blue};
    };
    Image image(size, pixel_at(0));
    if (cells.size().empty())
        return image;
    // Enlarged by a whole number, cells stay crisp; a few cells should not fill the picture.
    Size shown = fitted_into(cells.size(), {size.width - 2 * room, size.height - 2 * room});
    if (const Coord zoom = std::min(shown.width / cells.size().width, size.height / 7); zoom >= 2 && room > 0)
        shown = {cells.size().width * zoom, cells.size().height * zoom};
    const auto scaled = [&](auto value_of) {
        ValueGrid values(cells.size());
        for (Coord y = 0; y < values.height(); ++y) {
            for (Coord x = 0; x < values.width(); ++x)
                values(x, y) = value_of(cells.at(cells.area().corner() + Point{x, y}));
        }
        return resampled(values, shown);
    };

    Image painted(shown);
    if (states.empty())
        std::ranges::transform(scaled([&](float cell) { return cells.type().shade(cell); }).values(),
                               painted.values().begin(), pixel_at);
    for (const auto& [from, to] :
         {std::pair{&Colour::red, &Pixel::red}, {&Colour::green, &Pixel::green}, {&Colour::blue, &Pixel::blue}}) {
        if (states.empty())
            break;
        const ValueGrid levels = scaled([&, channel = from](float cell) {
            return static_cast<float>(states[std::min(static_cast<std::size_t>(cell), states.size() - 1)].colour.*
                                      channel) /
                   255;
        });
        for (std::size_t index = 0; index < levels.values().size(); ++index)
            painted.values()[index].*to = static_cast<std::uint8_t>(std::lround(255 * levels.values()[index]));
    }
    image.paste(painted, {(size.width - shown.width) / 2, (size.height - shown.height) / 2});
    return image;
}

} // namespace betalife
