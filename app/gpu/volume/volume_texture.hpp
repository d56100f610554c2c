#pragma once

#include "app/gpu/gl/program.hpp"
#include "engine/cells/volume/volume.hpp"

namespace betalife {

/// A volume's cells in a two-dimensional texture, so that one draw steps them all.
///
/// A texel is a piece of one row: 128 discrete cells, with a layer for each bit of the state, or 4 continuous cells.
/// Planes lie one below the other as they do in a Volume, and go on in a new column when the texture would be too high.
/// Cells past a row's end are 0. shaders/rules/volume/atlas.glsl finds texels in it.
///
///     | plane 0 | plane 3 |
///     | plane 1 | plane 4 |
///     | plane 2 |         |
class VolumeTexture {
public:
    VolumeTexture() = default;
    /// Throws RunError if the GPU has no room for it.
    VolumeTexture(Size3 size, CellType type);

    [[nodiscard]] const gl::Texture& texture() const { return texture_; }
    [[nodiscard]] Size3 size() const { return size_; }
    [[nodiscard]] CellType type() const { return type_; }

    /// What a shader that reads these cells must be built with.
    [[nodiscard]] std::string defines() const;
    /// Sets the uniforms of atlas.glsl, with the texture on unit 0.
    void bind(const gl::Program& program, bool wraps) const;

    /// Overwrites whole planes from `first_plane` up. They lie one below the other in `planes`.
    void write(Coord first_plane, const Field& planes) const;
    [[nodiscard]] Volume read() const;

private:
    /// Calls visit(texels, row, layer) for each layer of each column's part of these planes. `row` counts from the
    /// first of those planes.
    template <class Visit>
    void for_each_part(Coord first_plane, Coord planes, Visit visit) const;

    Size3 size_;
    CellType type_;
    Coord texels_across_ = 0;
    /// How many planes a column has.
    Coord stacked_ = 0;
    gl::Texture texture_;
};

} // namespace betalife
