#pragma once

#include "app/gpu/gl/program.hpp"
#include "engine/scene/presentation/state_colours.hpp"

namespace betalife {

inline gl::Vec3 linear_rgb(Colour colour) {
    return {linear_light(colour.red), linear_light(colour.green), linear_light(colour.blue)};
}

/// A palette for shaders/common/palette.glsl.
class PaletteTexture {
public:
    /// Uploads the palette and any colours of states, unless the texture already holds them.
    void show(const Palette& palette, std::vector<ShownState> states = {}) {
        if (!texture_.ensure({Palette::steps, 2}, gl::rgba32f) && palette.colours() == colours_ && states == states_)
            return;
        colours_ = palette.colours();
        states_ = std::move(states);
        std::vector<float> texels;
        const auto add = [&](Colour colour, double alpha) {
            for (const double channel : linear_rgb(colour))
                texels.push_back(static_cast<float>(channel));
            texels.push_back(static_cast<float>(alpha));
        };
        for (const Colour colour : colours_)
            add(colour, 1);
        for (const auto [colour, height] : states_)
            add(colour, height);
        texels.resize(4 * texture_.size().area());
        texture_.upload(Rect::of(texture_.size()), texels.data());
    }
    /// In the flat view, each state covers its whole cell. Only in a `solid` one do they have their own heights.
    void show(const Look& look, const Rule& rule, bool solid) {
        std::vector<ShownState> states = shown_states(look, rule);
        for (std::size_t state = 1; state < states.size() && !solid; ++state)
            states[state].height = 1;
        show(look.palette(), std::move(states));
    }
    [[nodiscard]] const std::vector<ShownState>& states() const { return states_; }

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
    std::vector<ShownState> states_;
};

} // namespace betalife
