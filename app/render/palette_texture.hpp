#pragma once

#include "app/gpu/gl/program.hpp"
#include "engine/scene/presentation/palette.hpp"

namespace betalife {

inline gl::Vec3 linear_rgb(Colour colour) {
    return {linear_light(colour.red), linear_light(colour.green), linear_light(colour.blue)};
}

/// A palette for shaders/common/palette.glsl.
class PaletteTexture {
public:
    /// Uploads the palette, unless the texture already holds it.
    void show(const Palette& palette) {
        if (!texture_.ensure({Palette::steps, 1}, gl::rgba32f) && palette.colours() == colours_)
            return;
        colours_ = palette.colours();
        std::vector<float> texels;
        for (const Colour colour : colours_) {
            for (const double channel : linear_rgb(colour))
                texels.push_back(static_cast<float>(channel));
            texels.push_back(1);
        }
        texture_.upload(Rect::of(texture_.size()), texels.data());
    }

    /// Sets the uniforms of palette.glsl, with the texture on unit 1.
    void bind(const gl::Program& program, double linearity = 0) const {
        const Vec2 lightness{std::cbrt(colours_.front().luminance()), std::cbrt(colours_.back().luminance())};
        program.set("u_linearity", linearity);
        program.set("u_palette", texture_, 1);
        // If both ends are about as light, any blend will do, and these values give a nearly linear one.
        program.set("u_lightness", std::abs(lightness.x - lightness.y) > 0.1 ? lightness : Vec2{0.9, 1});
    }

private:
    gl::Texture texture_;
    std::array<Colour, Palette::steps> colours_{};
};

} // namespace betalife
