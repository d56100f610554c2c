#include "engine/scene/presentation/palette.hpp"

#include "engine/base/embedded.hpp"
#include "engine/base/lines.hpp"

#include <algorithm>
#include <cmath>

namespace betalife {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

Triple times(const Matrix& matrix, Triple v) {
    const auto dot = [&](Triple row) { return row[0] * v[0] + row[1] * v[1] + row[2] * v[2]; };
    return {dot(matrix[0]), dot(matrix[1]), dot(matrix[2])};
}

// The matrices define Björn Ottosson's Oklab colour space (2020).
Triple to_oklab(Colour colour) {
    constexpr Matrix to_cones = {{{0.4122214708, 0.5363325363, 0.0514459929},
                                  {0.2119034982, 0.6806995451, 0.1073969566},
                                  {0.0883024619, 0.2817188376, 0.6299787005}}};
    constexpr Matrix to_lab = {{{0.2104542553, 0.7936177850, -0.0040720468},
                                {1.9779984951, -2.4285922050, 0.4505937099},
                                {0.0259040371, 0.7827717662, -0.8086757660}}};
    const Triple cones =
        times(to_cones, {linear_light(colour.red), linear_light(colour.green), linear_light(colour.blue)});
    return times(to_lab, {std::cbrt(cones[0]), std::cbrt(cones[1]), std::cbrt(cones[2])});
}

Colour from_oklab(Triple lab) {
    constexpr Matrix to_cones = {
        {{1, 0.3963377774, 0.2158037573}, {1, -0.1055613458, -0.0638541728}, {1, -0.0894841775, -1.2914855480}}};
    constexpr Matrix to_rgb = {{{4.0767416621, -3.3077115913, 0.2309699292},
                                {-1.2684380046, 2.6097574011, -0.3413193965},
                                {-0.0041960863, -0.7034186147, 1.7076147010}}};
    const Triple roots = times(to_cones, lab);
    const Triple light = times(to_rgb, {std::pow(roots[0], 3), std::pow(roots[1], 3), std::pow(roots[2], 3)});
    const auto encode = [](double linear) {
        const double level = linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055;
        return static_cast<std::uint8_t>(std::lround(std::clamp(level, 0.0, 1.0) * 255));
    };
    return {encode(light[0]), encode(light[1]), encode(light[2])};
}

Colour surround_for(Triple dead) {
    return from_oklab({dead[0] + (dead[0] < 0.5 ? 0.055 : -0.07), dead[1] / 3, dead[2] / 3});
}

} // namespace

double linear_light(std::uint8_t channel) {
    const double level = channel / 255.0;
    return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
}

double Colour::luminance() const {
    return 0.2126 * linear_light(red) + 0.7152 * linear_light(green) + 0.0722 * linear_light(blue);
}

Palette::Palette(std::string_view name, std::span<const Colour> stops) : name_(name) {
    std::vector<Triple> labs;
    std::vector<double> places;
    for (const Colour stop : stops) {
        const Triple lab = to_oklab(stop);
        places.push_back(labs.empty() ? 0 : places.back() + std::max(std::abs(lab[0] - labs.back()[0]), 1e-3));
        labs.push_back(lab);
    }
    std::size_t segment = 0;
    for (int step = 0; step < steps; ++step) {
        const double place = places.back() * step / (steps - 1);
        while (segment + 2 < places.size() && place > places[segment + 1])
            ++segment;
        const double along = (place - places[segment]) / (places[segment + 1] - places[segment]);
        const auto blend = [&](int axis) { return std::lerp(labs[segment][axis], labs[segment + 1][axis], along); };
        colours_[step] = from_oklab({blend(0), blend(1), blend(2)});
    }
    surround_ = surround_for(labs.front());
}

Palette Palette::reversed() const {
    Palette other = *this;
    std::ranges::reverse(other.colours_);
    other.surround_ = surround_for(to_oklab(colours_.back()));
    return other;
}

Colour Palette::at(double value) const {
    return colours_[std::lround(std::clamp(value, 0.0, 1.0) * (steps - 1))];
}

std::span<const Palette> palettes() {
    static const std::vector<Palette> all = [] {
        std::vector<Palette> read;
        for (Lines lines(embedded_bytes(embedded_assets(), "palettes/palettes.txt")); lines.next_content("#");) {
            std::string_view text = lines.text();
            const std::string_view name = take_word(text);
            std::vector<Colour> stops;
            while (!text.empty())
                stops.push_back(Colour::of(to_rgb(take_word(text)).value_or(0)));
            read.emplace_back(name, stops);
        }
        return read;
    }();
    return all;
}

} // namespace betalife
