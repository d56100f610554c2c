#include "engine/formats/images/logo.hpp"

#include <map>
#include <numeric>

namespace betalife {
namespace {

int colour_distance(Pixel a, Pixel b) {
    return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

/// What the shape stands on: the colour of most of the border, or white if a tight crop has left only some of that. On
/// transparency it is white too, so that white lettering leaves holes, unless the shape is itself mostly white.
std::optional<Pixel> background_of(const Image& picture) {
    constexpr Pixel white{255, 255, 255};
    std::vector<Pixel> border;
    for (Coord x = 0; x < picture.width(); ++x)
        border.insert(border.end(), {picture(x, 0), picture(x, picture.height() - 1)});
    for (Coord y = 0; y < picture.height(); ++y)
        border.insert(border.end(), {picture(0, y), picture(picture.width() - 1, y)});
    const auto covers_fifths = [&](Coord fifths, const auto& matches) {
        return 5 * std::ranges::count_if(border, matches) >= fifths * std::ssize(border);
    };
    const auto like = [](Pixel colour) {
        return [colour](Pixel pixel) { return colour_distance(pixel, colour) <= 12; };
    };
    if (!covers_fifths(1, [](Pixel pixel) { return pixel.alpha < 128; })) {
        const auto middle = border.begin() + std::ssize(border) / 2;
        std::ranges::nth_element(border, middle, {}, [](Pixel pixel) { return pixel.red + pixel.green + pixel.blue; });
        if (covers_fifths(4, like(*middle)))
            return Pixel{middle->red, middle->green, middle->blue};
        return covers_fifths(1, like(white)) ? std::optional(white) : std::nullopt;
    }
    Coord whiteness = 0;
    for (const Pixel pixel : picture.values())
        whiteness += pixel.alpha < 128 ? 0 : (colour_distance(pixel, {255, 255, 255}) < 40 ? 1 : -1);
    return whiteness > 0 ? Pixel{0, 0, 0, 0} : Pixel{255, 255, 255, 0};
}

/// Counts of the pixels that differ from the background.
struct Foreground {
    Coord all = 0;
    Coord coloured = 0;
    /// Those that are like their neighbours, by their colour with four bits a channel.
    std::map<int, Coord> flat;
};

Foreground foreground_of(const Image& picture, Pixel background) {
    Foreground found;
    for (Coord y = 0; y + 1 < picture.height(); ++y) {
        for (Coord x = 0; x + 1 < picture.width(); ++x) {
            const Pixel pixel = picture(x, y);
            if (pixel.alpha < 128 || colour_distance(pixel, background) < 40)
                continue;
            const auto [low, high] = std::minmax({pixel.red, pixel.green, pixel.blue});
            ++found.all;
            found.coloured +=
                high - low > 30 || colour_distance(background, {background.red, background.red, background.red}) > 30
                    ? 1
                    : 0;
            if (std::max(colour_distance(pixel, picture(x + 1, y)), colour_distance(pixel, picture(x, y + 1))) <= 2)
                ++found.flat[(pixel.red >> 4) << 8 | (pixel.green >> 4) << 4 | pixel.blue >> 4];
        }
    }
    return found;
}

} // namespace

std::optional<ValueGrid> logo_shape(const Image& picture) {
    const std::optional<Pixel> background = picture.size().empty() ? std::nullopt : background_of(picture);
    if (!background)
        return std::nullopt;
    const Foreground foreground = foreground_of(picture, *background);
    std::vector<Coord> counts(foreground.flat.size());
    std::ranges::transform(foreground.flat, counts.begin(), [](const auto& entry) { return entry.second; });
    std::ranges::sort(counts, std::greater());
    const Coord flat = std::accumulate(counts.begin(), counts.end(), Coord{0});
    const Coord in_main_colours =
        std::accumulate(counts.begin(), counts.begin() + std::min<Coord>(12, std::ssize(counts)), Coord{0});
    // A cut-out may have gradients. On a plain ground they could as well be a studio photograph's.
    const bool few_colours = background->alpha == 0 || 10 * in_main_colours >= 9 * flat;
    if (20 * foreground.coloured <= foreground.all || 2 * flat < foreground.all || !few_colours)
        return std::nullopt;

    ValueGrid shape(picture.size());
    std::ranges::transform(picture.values(), shape.values().begin(), [&](Pixel pixel) {
        const float difference = static_cast<float>(colour_distance(pixel, *background) - 20) / 60;
        return static_cast<float>(pixel.alpha) / 255 * std::clamp(difference, 0.0F, 1.0F);
    });
    return shape;
}

} // namespace betalife
