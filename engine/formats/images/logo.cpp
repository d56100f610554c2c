#include "engine/formats/images/logo.hpp"

#include <map>
#include <numeric>

namespace betalife {
namespace {

int colour_distance(Pixel a, Pixel b) {
    return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

/// What the shape stands on: the colour of most of the border. On transparency that is white, so that white lettering
/// leaves holes, unless the shape is itself mostly white.
std::optional<Pixel> background_of(const Image& picture) {
    std::vector<Pixel> border;
    for (Coord x = 0; x < picture.width(); ++x)
        border.insert(border.end(), {picture(x, 0), picture(x, picture.height() - 1)});
    for (Coord y = 0; y < picture.height(); ++y)
        border.insert(border.end(), {picture(0, y), picture(picture.width() - 1, y)});
    const Pixel corner = border.front();
    const auto like_corner = [&](Pixel pixel) {
        return corner.alpha < 128 ? pixel.alpha < 128 : pixel.alpha >= 128 && colour_distance(pixel, corner) <= 12;
    };
    if (std::ranges::count_if(border, like_corner) < std::ssize(border) * (corner.alpha < 128 ? 1 : 4) / 5)
        return std::nullopt;
    if (corner.alpha >= 128)
        return corner;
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
    std::vector<Coord> counts;
    for (const auto& [colour, count] : foreground.flat)
        counts.push_back(count);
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
