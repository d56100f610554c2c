#pragma once

#include "engine/cells/volume/volume.hpp"

namespace betalife {

/// Which voxels a ray can hit, in the form that shaders/views/volume.glsl walks through.
struct BrickMap {
    static constexpr Coord side = 4;

    /// A cube of 4×4×4 voxels, as one RGBA32UI texel.
    struct Brick {
        /// Bit x + 4·y + 16·z is set if that voxel is.
        std::uint64_t voxels = 0;
        /// How many bricks away the nearest one with any voxel is, along the axis on which it is furthest (the
        /// Chebyshev distance). A ray can leap over the cube of nearer ones. It may be too low, but never too high.
        std::uint32_t distance = 0;
        std::uint32_t unused = 0;
    };

    /// `voxels` is discrete, and any state but 0 counts.
    explicit BrickMap(const Volume& voxels);

    /// The share of each brick's voxels that are set, from 0 to 255.
    [[nodiscard]] std::vector<std::uint8_t> densities() const;

    /// In bricks. The width is a multiple of four, as GL wants of rows of bytes.
    Size3 size;
    /// Row by row, and plane by plane.
    std::vector<Brick> bricks;
    /// The voxels of all bricks that have any.
    Box3 box;
};

} // namespace betalife
