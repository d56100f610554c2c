#pragma once

#include "app/render/overlays/sprite.hpp"
#include "engine/run/frame.hpp"

namespace betalife {

/// Draws the pointer and the selection of a recording or a take into one pane.
class PointerOverlay {
public:
    explicit PointerOverlay(gl::Device& device) : device_(device) {}

    void draw(const Frame& frame, const Tile& tile, Rect pane);

private:
    /// The ends are in the pane's pixels.
    void draw_side(const Tile& tile, Rect pane, Vec2 from, Vec2 to);

    gl::Device& device_;
    Sprite arrow_;
};

} // namespace betalife
