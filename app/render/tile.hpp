#pragma once

#include "app/gpu/gl/texture.hpp"

#include <array>

namespace betalife {

/// A texture that holds a picture, or one part of a picture that is too large for a texture. Areas are in the whole
/// picture's pixels, from its top left corner.
struct Tile {
    const gl::Texture& texture;
    Size picture;
    Point corner;

    static Tile whole(const gl::Texture& texture) { return {texture, texture.size(), {}}; }

    [[nodiscard]] Rect area() const { return Rect::at(corner, texture.size()); }
    /// Where an area lies in the texture, in GL's convention. It may reach past the texture's sides.
    [[nodiscard]] Rect place(Rect part) const { return texture.from_top(part.moved(-corner)); }
    /// The texels to fill in order to draw an area; empty if it lies in another tile.
    [[nodiscard]] Rect texels(Rect part) const { return place(part).clipped(Rect::of(texture.size())); }

    /// Sets an area to one colour of linear light. Call it in the scope of a gl::LinearLight.
    void clear(Rect part, std::array<double, 3> colour, bool opaque = true) const {
        const gl::Enabled scissor(GL_SCISSOR_TEST);
        const Rect inside = texels(part);
        texture.draw_into();
        glScissor(gl::to_gl(inside.x), gl::to_gl(inside.y), gl::to_gl(inside.width), gl::to_gl(inside.height));
        glClearColor(static_cast<float>(colour[0]), static_cast<float>(colour[1]), static_cast<float>(colour[2]),
                     opaque ? 1 : 0);
        glClear(GL_COLOR_BUFFER_BIT);
    }
};

} // namespace betalife
