#pragma once

#include "app/gpu/gl/device.hpp"
#include "app/render/palette_texture.hpp"
#include "app/render/views/view_renderer.hpp"
#include "engine/cells/quadtree/density.hpp"

namespace betalife {

/// The flat view of the infinite plane from so far that a cell is smaller than a pixel. It shades blocks of cells by
/// their density, against that of a typical block in view. Two sizes of block are blended, one a little smaller than a
/// pixel and one a little larger, so that nothing pops during a zoom.
class DensityView {
public:
    explicit DensityView(gl::Device& device) : device_(device) {}

    /// How much of the picture this view makes: none while a cell has a pixel, and all of it from ¾ of a pixel down.
    static double share(const World& world, const Camera& camera, Size pane);

    /// Lays its share over what the tile holds.
    void draw(const PaneInput& input, const Tile& tile);

private:
    /// The light of the blocks of one size.
    struct Level {
        gl::Texture texture;
        BlockArea blocks;
        /// What they were found for.
        std::uint64_t revision = 0;
        Rect in_pane;
    };

    const Level& update(int level, const PaneInput& input, Rect pixels);

    gl::Device& device_;
    PaletteTexture palette_;
    /// For even and for odd levels.
    std::array<Level, 2> levels_;
    Quadtree cells_;
    /// It has no states unless the rule gives them colours.
    StateTints tints_;
    std::uint64_t revision_ = 0;
};

} // namespace betalife
