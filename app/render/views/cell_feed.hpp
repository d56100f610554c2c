#pragma once

#include "app/gpu/cells/cell_texture.hpp"
#include "app/render/palette_texture.hpp"
#include "engine/worlds/world.hpp"

namespace betalife {

/// Hands a world's cells to the views' shaders: the GPU engine's own texture, or an upload of just the cells in view.
class CellFeed {
public:
    /// A texture that covers these blocks. It is fetched again only if they, or the world's cells, have changed. If the
    /// world `repeats`, it is a torus, and the blocks may lie past its sides.
    const CellTexture& cover(const World& world, BlockArea blocks, bool repeats = false) {
        if (revision_ == world.revision() && blocks_ == blocks && repeats_ == repeats)
            return *cells_;
        repeats_ = repeats;
        const Coverage coverage = world.coverage(repeats ? BlockArea{world.topology().bounds} : blocks);
        if (const auto* cells = std::get_if<Field>(&coverage.cells)) {
            if (uploaded_.size() != cells->size() || uploaded_.type() != cells->type())
                uploaded_ = CellTexture(cells->size(), cells->type());
            uploaded_.write({}, *cells);
            cells_ = &uploaded_;
        } else {
            cells_ = std::get<const CellTexture*>(coverage.cells);
        }
        corner_ = coverage.corner;
        shaded_ = coverage.shaded;
        blocks_ = blocks;
        revision_ = world.revision();
        return *cells_;
    }

    /// Puts a shader that includes views/cells_in_view.glsl to use, on the blocks that were last covered.
    const gl::Program& use(gl::Device& device, std::string_view file, const PaletteTexture& palette,
                           const std::string& defines = "") const {
        const Coord side = shaded_ ? 1 : blocks_.side;
        const gl::Program& program = device.use(
            file, cells_->defines() + (side > 1 ? "#define AVERAGED\n" : "") + (repeats_ ? "#define REPEATED\n" : "") +
                      (shaded_ || palette.states().empty() ? "" : "#define STATE_COLOURS\n") + defines);
        device.set_cost(side * side / cells_->texel().area());
        cells_->bind(program);
        palette.bind(program);
        const Point first = blocks_.cells().corner() - corner_;
        const Size size = cells_->size();
        program.set("u_first",
                    repeats_ ? Point{floor_mod(first.x, size.width), floor_mod(first.y, size.height)} : first);
        program.set("u_block", gl::to_gl(side));
        return program;
    }

private:
    CellTexture uploaded_;
    const CellTexture* cells_ = nullptr;
    Point corner_;
    BlockArea blocks_;
    bool repeats_ = false;
    bool shaded_ = false;
    std::uint64_t revision_ = 0;
};

} // namespace betalife
