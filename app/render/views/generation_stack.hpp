#pragma once

#include "app/gpu/gl/texture_3d.hpp"
#include "app/render/views/cell_colours.hpp"

#include <optional>

namespace betalife {

/// The latest generations of one part of a world, as a ring buffer of layers in a 3D texture. A coarser texture of
/// "bricks" marks which cubes of voxels hold anything, so that rays can skip empty space.
class GenerationStack {
public:
    /// A generation's number for the ring of layers, which must fit a Coord.
    static constexpr Coord layer_of(Generation generation) { return static_cast<Coord>(generation % max_coordinate); }

    static constexpr Coord brick = 8;

    explicit GenerationStack(gl::Device& device) : device_(device) {}

    /// Sets the colours of the states, if the rule has any. If they change, the next cover() starts empty.
    void colour(const Look& look, const Rule& rule);
    /// Makes the stack large enough for these cells, in blocks of this side, and this many generations. If it was not
    /// already, it starts empty.
    void cover(Rect cells, Topology topology, Coord block, Generation depth);
    /// Stores the world's present generation. After a gap, or with another `load_id`, the stack starts again from
    /// there.
    void add(const World& world, std::uint64_t load_id);

    [[nodiscard]] BlockArea blocks() const { return blocks_; }
    /// The stack has every generation from this one to the last that was added, as far as its depth allows.
    [[nodiscard]] Generation first() const { return first_; }
    /// How many times the stack has started again.
    [[nodiscard]] std::uint64_t starts() const { return starts_; }
    [[nodiscard]] const gl::Texture3D& voxels() const { return voxels_; }
    [[nodiscard]] const gl::Texture3D& bricks() const { return bricks_; }

private:
    void mark_bricks(Coord generation);

    gl::Device& device_;
    PaletteTexture palette_;
    CellFeed feed_;
    gl::Texture3D voxels_;
    gl::Texture3D bricks_;
    BlockArea blocks_;
    Generation first_ = 0;
    std::optional<Generation> last_;
    std::uint64_t load_id_ = 0;
    std::uint64_t revision_ = 0;
    std::uint64_t starts_ = 0;
};

} // namespace betalife
