#pragma once

#include "app/render/views/cell_feed.hpp"
#include "app/render/views/view_renderer.hpp"

namespace betalife {

/// Makes a texture with a colour for each block in view, so its cost follows the view and not the world. For ages,
/// trails and cross-fades it remembers each block from the frame before.
class CellColours {
public:
    /// A `repeating` texture has exactly the size of the blocks, and wraps. Any other may be larger than they are.
    explicit CellColours(gl::Device& device, bool repeating = false) : device_(device), repeating_(repeating) {}

    /// Each block's history, as shaders/views/cell_memory.frag packs it. Valid only if Look::remembers().
    [[nodiscard]] const gl::Texture& memory() const { return memory_; }
    const gl::Texture& update(const PaneInput& input, BlockArea blocks, const Look& look,
                              const PaletteTexture& palette);

private:
    void remember(const PaneInput& input, BlockArea blocks, const Look& look, const PaletteTexture& palette);
    void make_room(gl::Texture& texture, Size needed, gl::TexelFormat format) const;

    gl::Device& device_;
    bool repeating_;
    CellFeed feed_;
    CellFeed discrete_feed_;
    gl::Texture colours_;
    gl::Texture discrete_values_;
    gl::Texture memory_;
    gl::Texture earlier_;
    /// The blocks that memory_ describes; an empty area if there are none yet.
    BlockArea remembered_;
    std::uint64_t load_id_ = 0;
    std::uint64_t revision_ = 0;
    Generation generation_ = 0;
};

} // namespace betalife
