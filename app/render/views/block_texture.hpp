#pragma once

#include "app/gpu/gl/device.hpp"
#include "app/render/views/view_renderer.hpp"

namespace betalife {

/// A texture with a texel for each of some blocks of cells. It is kept between frames, while the camera moves on.
struct BlockTexture {
    gl::Texture texture;
    /// The blocks that it describes; an empty area if there are none.
    BlockArea blocks;

    /// Makes room for these blocks. A `repeating` texture has exactly their size, and wraps. Any other may be larger.
    void resize(const gl::Device& device, BlockArea wanted, gl::TexelFormat format, bool repeating = false) {
        const auto side = [](Coord had, Coord needed, Coord most) {
            return std::min(std::max(had, round_up(needed, 256)), most);
        };
        const Size roomy{side(texture.size().width, wanted.area.width, device.max_texture().width),
                         side(texture.size().height, wanted.area.height, device.max_texture().height)};
        if (texture.ensure(repeating ? wanted.area.size() : roomy, format, gl::Filter::linear) && repeating)
            texture.repeat();
        blocks = wanted;
    }

    /// Sets the sampler `name`, and the Placement `name`_place of shaders/views/earlier_texture.glsl, for a pass over
    /// the `present` blocks.
    void bind(const gl::Program& program, const std::string& name, int unit, BlockArea present,
              const PaneInput& input) const {
        Vec2 moved = blocks.area.empty() ? Vec2{} : corner_of(present.cells().corner() - blocks.cells().corner());
        if (input.repeats())
            moved = moved - input.world.topology().whole_laps(moved);
        const auto side = static_cast<double>(blocks.side);
        program.set(name.c_str(), texture, unit);
        program.set((name + "_place.used").c_str(), blocks.area.size());
        program.set((name + "_place.corner").c_str(), moved / side);
        program.set((name + "_place.scale").c_str(), static_cast<double>(present.side) / side);
    }

    /// Runs the program that is in use on each block.
    void fill(const gl::Device& device) const { device.fill(texture, Rect::of(blocks.area.size())); }
};

} // namespace betalife
