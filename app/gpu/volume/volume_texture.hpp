#pragma once

#include "app/gpu/gl/program.hpp"
#include "engine/cells/volume/volume.hpp"

namespace betalife {

/// A volume's cells in a two-dimensional texture, so that one draw steps them all.
///
/// A texel is a piece of one row: 128 discrete cells or 4 continuous ones. Cells past a row's end are 0. Planes lie one
/// below the other as they do in a Volume, and go on in a new column when the texture would be too high.
///
///     | plane 0 | plane 3 |
///     | plane 1 | plane 4 |
///     | plane 2 |         |
///
/// With fading states, each bit of the state has a layer. With two states, each place above holds a group of four
/// planes in four layers, so that a fragment reads six planes to write four, and not three to write one.
/// shaders/rules/volume/atlas.glsl finds texels in it.
class VolumeTexture {
public:
    VolumeTexture() = default;
    /// Throws RunError if the GPU has no room for it.
    VolumeTexture(Size3 size, CellType type);

    [[nodiscard]] const gl::Texture& texture() const { return texture_; }
    /// A texture of the same size with one layer, for a pass to write.
    [[nodiscard]] gl::Texture make_layer() const;
    [[nodiscard]] Size3 size() const { return size_; }
    [[nodiscard]] CellType type() const { return type_; }

    /// What a shader that reads these cells must be built with.
    [[nodiscard]] std::string defines(bool wraps) const;
    /// Sets the uniforms of atlas.glsl, with the texture on unit 0.
    void bind(const gl::Program& program) const;

    /// Overwrites whole planes from `first_plane` up. They lie one below the other in `planes`.
    void write(Coord first_plane, const Field& planes) const;
    [[nodiscard]] Volume read() const;

private:
    /// The texels of plane z, and the layer of one bit of its states.
    [[nodiscard]] Rect texels_of(Coord z) const;
    [[nodiscard]] int layer_of(Coord z, int bit) const { return static_cast<int>(z % group_) + bit; }
    [[nodiscard]] int bits() const { return std::max(type_.planes(), 1); }

    Size3 size_;
    CellType type_;
    Coord texels_across_ = 0;
    /// How many planes a group has, and how many groups a column.
    Coord group_ = 1;
    Coord stacked_ = 0;
    gl::Texture texture_;
};

} // namespace betalife
