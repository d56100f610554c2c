#pragma once

#include "app/render/palette_texture.hpp"
#include "app/sim/cell_texture.hpp"
#include "engine/scene/scene.hpp"

namespace betalife {

/// The world from above. It colours the cells in view, averaging them when they are smaller than a pixel, and then
/// scales that to the picture.
class FlatView {
public:
    explicit FlatView(gl::Device& device) : device_(device) {}

    void draw(const CellTexture& cells, Space space, const Camera& camera, const Look& look,
              const gl::Texture& picture);

private:
    void colour_cells(const CellTexture& cells, Point first_cell, Size blocks, Coord block);

    gl::Device& device_;
    PaletteTexture palette_;
    gl::Texture colours_;
};

} // namespace betalife
