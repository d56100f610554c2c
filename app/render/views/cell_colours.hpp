#pragma once

#include "app/render/views/block_texture.hpp"
#include "app/render/views/cell_feed.hpp"

namespace betalife {

/// Makes a texture with a colour for each block in view, and its shade in alpha, so its cost follows the view and not
/// the world. For ages, trails, cross-fades and flash reduction it remembers each block from the frame before.
class CellColours {
public:
    /// For a `solid` view the texture has exactly the size of the blocks, and wraps. Otherwise it may be larger.
    explicit CellColours(gl::Device& device, bool solid = false) : device_(device), solid_(solid) {}

    /// Each block's history, as shaders/views/cell_memory.frag packs it. Valid only if Look::remembers().
    [[nodiscard]] const gl::Texture& memory() const { return memory_.texture; }
    const gl::Texture& update(const PaneInput& input, BlockArea blocks, const Look& look,
                              const PaletteTexture& palette);
    /// The state of each cell of the last update(), whose blocks must have been single cells with colours of their own.
    const gl::Texture& states(const PaletteTexture& palette);

private:
    /// See u_linearity in shaders/common/palette.glsl.
    [[nodiscard]] double linearity(const Look& look) const;
    const gl::Program& use_on_cells(std::string_view file, const PaneInput& input, const PaletteTexture& palette);
    void remember(const PaneInput& input, BlockArea blocks, const Look& look, const PaletteTexture& palette);
    void ease(const PaneInput& input, EasingStep step, const PaletteTexture& palette);

    gl::Device& device_;
    bool solid_;
    CellFeed feed_;
    CellFeed discrete_feed_;
    gl::Texture discrete_values_;

    BlockTexture states_;

    bool remembers_states_ = false;
    BlockTexture memory_;
    BlockTexture earlier_memory_;
    std::uint64_t load_id_ = 0;
    std::uint64_t revision_ = 0;
    Generation generation_ = 0;

    // This frame's colours, and the previous frame's. The eased ones have no blocks unless that frame was eased.
    std::uint64_t frame_number_ = 0;
    BlockTexture colours_;
    BlockTexture earlier_colours_;
    BlockTexture eased_;
    BlockTexture earlier_eased_;
    BlockTexture goal_;
};

} // namespace betalife
