#pragma once

#include "app/render/cell_feed.hpp"
#include "app/render/flash_filter.hpp"
#include "app/render/flat_view.hpp"
#include "engine/scene/player.hpp"

namespace betalife {

/// Draws a player's present moment offscreen. The window and exports both show just this picture.
class Renderer {
public:
    explicit Renderer(gl::Device& device) : flat_(device), flashes_(device) {}

    /// Frames are drawn in order of scene time, since each can depend on those before.
    const gl::Texture& draw(const Player& player, Size size);
    [[nodiscard]] const gl::Texture& picture() const { return picture_; }
    /// The picture will go on changing even if the scene stands still.
    [[nodiscard]] bool settling() const { return flashes_.active(); }

private:
    CellFeed feed_;
    FlatView flat_;
    FlashFilter flashes_;
    gl::Texture picture_;
    gl::Texture previous_;
};

} // namespace betalife
