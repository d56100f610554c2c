#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace betalife {

/// An sRGB colour.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    /// From 0xRRGGBB.
    static constexpr Colour of(int rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb)};
    }
    [[nodiscard]] constexpr int rgb() const { return red << 16 | green << 8 | blue; }
    /// Relative luminance, from 0 to 1.
    [[nodiscard]] double luminance() const;
    friend bool operator==(Colour, Colour) = default;
};

/// Converts one sRGB channel to linear light, from 0 to 1.
double linear_light(std::uint8_t channel);

/// A colour map from dead (0) to alive (1), whose perceived lightness changes at an even rate.
class Palette {
public:
    static constexpr int steps = 256;

    /// Blends at least two stops in Oklab, spacing them by their lightness.
    Palette(std::string_view name, std::span<const Colour> stops);

    /// The same colours, from alive to dead.
    [[nodiscard]] Palette reversed() const;

    [[nodiscard]] std::string_view name() const { return name_; }
    [[nodiscard]] Colour at(double value) const;
    [[nodiscard]] const std::array<Colour, steps>& colours() const { return colours_; }
    [[nodiscard]] bool light() const { return at(0).luminance() > at(1).luminance(); }
    /// What lies outside a bounded world.
    [[nodiscard]] Colour surround() const { return surround_; }

private:
    std::string_view name_;
    std::array<Colour, steps> colours_;
    Colour surround_;
};

/// The built-in palettes, from assets/palettes. The first is the default.
std::span<const Palette> palettes();

} // namespace betalife
