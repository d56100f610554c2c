#pragma once

#include "app/render/views/cell_colours.hpp"
#include "app/render/views/density_view.hpp"
#include "app/render/views/icon_atlas.hpp"

namespace betalife {

/// Draws a world from above. It colours the cells in view, averaging them when they are smaller than a pixel, and then
/// scales that to the picture. Far out on the infinite plane, a DensityView takes over.
class FlatView final : public ViewRenderer {
public:
    explicit FlatView(gl::Device& device) : device_(device), colours_(device), density_(device) {}

    void draw(const PaneInput& input, const Tile& tile) override;

private:
    void draw_cells(const PaneInput& input, const Tile& tile);
    std::vector<Rect> occupied_areas(const gl::Texture& colours, BlockArea blocks, const Camera& camera, Size pane,
                                     const Palette& palette);
    gl::Device& device_;
    PaletteTexture palette_;
    CellColours colours_;
    IconAtlas icons_;
    gl::Texture occupied_;
    DensityView density_;
};

} // namespace betalife
