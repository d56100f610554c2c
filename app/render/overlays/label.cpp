#include "app/render/overlays/label.hpp"

#include <cmath>

namespace betalife {

void paint(Pixel& pixel, Pixel colour, double share) {
    const double alpha = share + (1 - share) * pixel.alpha / 255;
    const double weight = alpha > 0 ? share / alpha : 0;
    // NOLINTNEXTLINE(*-incorrect-roundings): never negative
    const auto rounded = [](double level) { return static_cast<std::uint8_t>(level + 0.5); };
    const auto blend = [&](int from, int to) { return rounded(from + (to - from) * weight); };
    pixel = {blend(pixel.red, colour.red), blend(pixel.green, colour.green), blend(pixel.blue, colour.blue),
             rounded(255 * alpha)};
}

void draw_line(Image& image, Vec2 from, Vec2 to, double radius, const std::function<Pixel(double)>& colour) {
    const auto reach = static_cast<Coord>(radius) + 2;
    const auto dot = [](Vec2 point) { return Rect{std::lround(point.x), std::lround(point.y), 1, 1}; };
    const Rect area = dot(from).joined(dot(to)).grown(reach, reach).clipped(Rect::of(image.size()));
    const Vec2 way{to.x - from.x, to.y - from.y};
    const double squared = std::max(way.x * way.x + way.y * way.y, 1e-9);
    for (Coord y = area.y; y < area.bottom(); ++y) {
        for (Coord x = area.x; x < area.right(); ++x) {
            const Vec2 at{static_cast<double>(x) + 0.5 - from.x, static_cast<double>(y) + 0.5 - from.y};
            const double along = std::clamp((at.x * way.x + at.y * way.y) / squared, 0.0, 1.0);
            const Vec2 off{at.x - along * way.x, at.y - along * way.y};
            if (const double share = radius + 0.5 - std::sqrt(off.x * off.x + off.y * off.y); share > 0)
                paint(image(x, y), colour(along), std::min(share, 1.0));
        }
    }
}

void draw_line(Image& image, Vec2 from, Vec2 to, double radius, Pixel colour) {
    draw_line(image, from, to, radius, [colour](double) { return colour; });
}

Image make_plate(Size size, Coord radius, Pixel colour) {
    Image plate(size, colour);
    radius = std::min({radius, size.width / 2, size.height / 2});
    const auto reach = static_cast<double>(radius);
    for (Coord y = 0; y < radius; ++y) {
        for (Coord x = 0; x < radius; ++x) {
            const double away = std::hypot(reach - 0.5 - static_cast<double>(x), reach - 0.5 - static_cast<double>(y));
            const auto alpha = static_cast<std::uint8_t>(colour.alpha * std::clamp(reach + 0.5 - away, 0.0, 1.0));
            for (const Coord column : {x, size.width - 1 - x})
                plate(column, y).alpha = plate(column, size.height - 1 - y).alpha = alpha;
        }
    }
    return plate;
}

Image make_label(std::string_view text, const TextStyle& style) {
    const Coord height = style.line_height;
    const Point margin{height * 3 / 8, height / 8};
    const Image letters =
        typeset(text, {height - 2 * margin.y, std::max(height, style.max_width - 2 * margin.x), style.ink, style.font});
    const bool dark_ink = Colour{style.ink.red, style.ink.green, style.ink.blue}.luminance() < 0.15;
    Image label = make_plate({letters.width() + 2 * margin.x, letters.height() + 2 * margin.y}, height / 4,
                             dark_ink ? Pixel{246, 244, 238, plate_colour.alpha} : plate_colour);
    blend_onto(label, letters, margin);
    return label;
}

void blend_onto(Image& picture, const Image& top, Point corner) {
    const Rect area = Rect::at(corner, top.size()).clipped(Rect::of(picture.size()));
    for (Coord y = area.y; y < area.bottom(); ++y) {
        for (Coord x = area.x; x < area.right(); ++x) {
            if (const Pixel colour = top(x - corner.x, y - corner.y); colour.alpha != 0)
                paint(picture(x, y), colour, colour.alpha / 255.0);
        }
    }
}

} // namespace betalife
