#pragma once

#include "app/gpu/gl/device.hpp"
#include "app/render/overlays/label.hpp"
#include "app/render/tile.hpp"

#include <fmt/core.h>

namespace betalife {

/// Lays what is drawn in a scope over the picture, by its straight alpha.
class AlphaBlending {
public:
    AlphaBlending() { glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA); }

private:
    gl::Enabled blending_{GL_BLEND};
};

/// An image with alpha, cached in a texture. It is drawn into the picture, not the UI, so that exports have it too.
class Sprite {
public:
    /// Sets the image, and returns its size. `make` is called only if `key` differs from the last call's.
    Size show(const std::string& key, const std::function<Image()>& make) {
        if (key != key_ || image_.size().empty()) {
            image_ = make();
            key_ = key;
            uploaded_ = {};
        }
        return image_.size();
    }

    /// Sets the image to a make_label() of this text, and returns its size.
    Size show_label(const std::string& text, const TextStyle& style) {
        return show(fmt::format("{} {} {} {} {} {}\n{}", style.line_height, style.max_width, style.ink.red,
                                style.ink.green, style.ink.blue, style.font, text),
                    [&] { return make_label(text, style); });
    }

    /// `corner` counts from the picture's top left.
    void draw(gl::Device& device, const Tile& tile, Point corner, double opacity = 1) {
        // Only the part in this tile is uploaded, since the whole may be larger than any texture.
        const Rect part = tile.area().moved(-corner).clipped(Rect::of(image_.size()));
        if (part.empty())
            return;
        if (std::exchange(uploaded_, part) != part) {
            Image cropped(part.size());
            cropped.paste(image_, -part.corner());
            texture_.ensure(part.size(), gl::rgba8);
            texture_.upload(Rect::of(part.size()), cropped.values().data());
        }
        const AlphaBlending blending;
        const Rect texels = tile.place(part.moved(corner));
        const gl::Program& program = device.use("overlays/sprite.frag");
        program.set("u_image", texture_, 0);
        program.set("u_opacity", opacity);
        program.set("u_top_left", Point{texels.x, texels.bottom() - 1});
        device.fill(tile.texture, texels);
    }

private:
    std::string key_;
    Image image_;
    /// The part of the image that the texture holds.
    Rect uploaded_;
    gl::Texture texture_;
};

} // namespace betalife
