#pragma once

#include "app/render/text/typesetter.hpp"
#include "engine/scene/presentation/palette.hpp"

#include <functional>

namespace betalife {

constexpr Pixel plate_colour{20, 21, 31, 232};
constexpr Pixel quiet_ink{160, 164, 184};

constexpr Pixel pixel_of(Colour colour) {
    return {colour.red, colour.green, colour.blue};
}

/// The height of a label in a picture of this size.
constexpr Coord label_height(Size picture) {
    return std::max<Coord>(12, std::min(picture.width, picture.height) / 23);
}

/// The background for a label or chart: a slightly transparent rectangle with rounded corners.
Image make_plate(Size size, Coord radius, Pixel colour = plate_colour);
/// Lays `colour` over one pixel, with the opacity `share`, from 0 to 1.
void paint(Pixel& pixel, Pixel colour, double share);
/// Lays `top` over `picture`, by its alpha.
void blend_onto(Image& picture, const Image& top, Point corner);
/// Draws an antialiased line with round ends. colour(t) gives its colour at the fraction t of its length.
void draw_line(Image& image, Vec2 from, Vec2 to, double radius, const std::function<Pixel(double)>& colour);
void draw_line(Image& image, Vec2 from, Vec2 to, double radius, Pixel colour);

/// Text on a plate, which is dark unless the ink is. The style's line height and width include the plate's margins.
Image make_label(std::string_view text, const TextStyle& style);

} // namespace betalife
