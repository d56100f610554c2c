#pragma once

#include "app/gpu/gl/device.hpp"
#include "app/render/palette_texture.hpp"
#include "app/render/tile.hpp"
#include "engine/scene/presentation/look.hpp"

namespace betalife {

/// Bloom: adds a blurred copy of the cells to the picture. The blur runs at a fixed height, so it looks the same at any
/// resolution. On a light palette the copy is subtracted, as a soft shadow.
class Glow {
public:
    explicit Glow(gl::Device& device) : device_(device) {}

    /// Makes the blurred copy, from the whole picture at any size.
    void gather(const gl::Texture& picture, const Look& look) {
        constexpr Coord height = 108;
        const Size small{std::clamp<Coord>(picture.size().width * height / picture.size().height, 1, 1024), height};
        light_.ensure(small, gl::rgba16f, gl::Filter::linear);
        half_blurred_.ensure(small, gl::rgba16f, gl::Filter::linear);
        const bool as_shadow = look.palette().light();

        const gl::Program& source = device_.use("post/glow_source.frag");
        source.set("u_picture", picture, 0);
        source.set("u_part", light_.texel_size());
        source.set("u_background", linear_rgb(look.palette().at(0)));
        source.set("u_direction", as_shadow ? -1.0 : 1.0);
        device_.fill(light_);
        blur(light_, half_blurred_, {1, 0});
        blur(half_blurred_, light_, {0, 1});
    }

    /// Adds that copy to a tile.
    void spread(const Tile& tile, const Look& look) {
        const bool as_shadow = look.palette().light();
        const gl::LinearLight linear_light;
        const gl::Enabled blending(GL_BLEND);
        glBlendEquation(as_shadow ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_ADD);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE, GL_ZERO, GL_ONE);
        const gl::Program& program = device_.use("post/glow.frag");
        program.set("u_light", light_, 0);
        program.set("u_corner", corner_of(tile.place(Rect::of(tile.picture)).corner()));
        program.set("u_picture_size", corner_of({tile.picture.width, tile.picture.height}));
        program.set("u_strength", as_shadow ? look.glow : 0.7 * look.glow * look.glow);
        device_.fill(tile.texture);
        glBlendEquation(GL_FUNC_ADD);
    }

private:
    void blur(const gl::Texture& from, const gl::Texture& to, Vec2 stride) {
        const gl::Program& program = device_.use("post/blur.frag");
        program.set("u_picture", from, 0);
        program.set("u_pixel_size", from.texel_size());
        program.set("u_stride", stride);
        device_.fill(to);
    }

    gl::Device& device_;
    gl::Texture light_;
    gl::Texture half_blurred_;
};

} // namespace betalife
