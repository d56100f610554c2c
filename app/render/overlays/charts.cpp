#include "app/render/overlays/charts.hpp"

#include "app/render/overlays/label.hpp"
#include "engine/base/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace betalife {
namespace {

constexpr Coord width_in_units = 7;

/// A colour of the palette that stands out on a dark plate.
Pixel bright(const Palette& palette, double along) {
    return pixel_of(palette.at(palette.light() ? 0.55 - 0.45 * along : 0.4 + 0.55 * along));
}

void write_heading(Image& plate, std::string_view left, std::string_view right, Coord unit) {
    const Image figure = typeset(right, {unit * 3 / 4});
    blend_onto(plate, typeset(left, {.line_height = unit * 3 / 4, .ink = quiet_ink}), {unit * 3 / 8, unit / 6});
    blend_onto(plate, figure, {plate.width() - unit * 3 / 8 - figure.width(), unit / 6});
}

} // namespace

Image make_gauge(const Parameter& parameter, double value, std::optional<double> end, const Palette& palette,
                 Coord unit) {
    Image plate = make_plate({width_in_units * unit, unit * 7 / 4}, unit / 4);
    // Trailing zeros are kept, so that the text does not jitter as the value is animated.
    const auto figure = [&](double number) {
        const int decimals = parameter.whole || number >= 10 ? 0 : (number >= 1 ? 1 : 3);
        return number == infinity ? parameter.brief(number) : fmt::format("{:.{}f}", number, decimals);
    };
    write_heading(plate, parameter.label, figure(value) + (end ? " to " + figure(*end) : ""), unit);
    const auto size = static_cast<double>(unit);
    const double y = 1.28 * size;
    const double left = 0.55 * size;
    const double notch = (width_in_units - 0.55) * size;
    const double right = parameter.infinite.empty() ? notch : notch - 0.6 * size;
    const auto gradient = [&](double along) { return bright(palette, along); };
    draw_line(plate, {left, y}, {right, y}, 0.08 * size, gradient);
    if (!parameter.infinite.empty())
        draw_line(plate, {notch, y}, {notch, y}, 0.11 * size, gradient(1));
    const auto place = [&](double number) {
        const double along = std::clamp(position_of(number, parameter.slider_range(), parameter.scale), 0.0, 1.0);
        return Vec2{number == infinity ? notch : std::lerp(left, right, along), y};
    };
    const Vec2 knob = place(value);
    if (end) {
        draw_line(plate, place(*end), place(*end), 0.21 * size, label_ink);
        draw_line(plate, place(*end), place(*end), 0.12 * size, plate_colour);
    }
    draw_line(plate, knob, knob, 0.27 * size, plate_colour);
    draw_line(plate, knob, knob, 0.21 * size, label_ink);
    return plate;
}

Image make_graph(std::string_view title, std::span<const Vec2> points, const Palette& palette, Coord unit) {
    Image plate = make_plate({width_in_units * unit, 3 * unit}, unit / 4);
    write_heading(plate, title, with_thousands(std::llround(points.back().y)), unit);
    const auto size = static_cast<double>(unit);
    const double most = std::max(std::ranges::max(points, {}, &Vec2::y).y, 1e-9);
    const auto place = [&](Vec2 point) {
        return Vec2{std::lerp(0.45, width_in_units - 0.45, point.x) * size,
                    std::lerp(2.65, 1.15, point.y / most) * size};
    };
    draw_line(plate, place({0, 0}), place({1, 0}), size / 90, Pixel{84, 88, 110});
    const Pixel ink = bright(palette, 0.65);
    for (std::size_t index = 1; index < points.size(); ++index)
        draw_line(plate, place(points[index - 1]), place(points[index]), std::max(0.6, size / 30), ink);
    draw_line(plate, place(points.back()), place(points.back()), size / 11, label_ink);
    return plate;
}

} // namespace betalife
