#pragma once

#include "app/gpu/gl/texture_3d.hpp"
#include "app/render/views/solid_view.hpp"
#include "engine/views/volume/brick_map.hpp"

namespace betalife {

/// Draws a world in three dimensions: discrete cells as cubes, and continuous ones as a surface or a cloud.
///
/// Whenever the cells change, the CPU cuts them, turns them into voxels, and uploads those with a BrickMap. So the
/// picture is the same whichever engine has the cells.
class VolumeView final : public SolidView {
public:
    explicit VolumeView(gl::Device& device) : SolidView(device) {}

    void draw(const PaneInput& input, const Tile& tile) override;

private:
    /// All that the textures depend on.
    struct Contents {
        std::uint64_t revision = 0;
        /// True if the voxels are cubes in the states of divergence_of().
        bool divergence = false;
        Box3 cut;
        Coord voxels_per_cell = 1;
        double sharpness = 1;
        /// Continuous voxels up to this value are empty.
        float level = 0;
        /// Anything but by_position needs a shade for each discrete cell.
        int colour_by = View::by_position;

        friend bool operator==(const Contents&, const Contents&) = default;
    };

    void update_ages(const World& world);
    void upload(const Volume& cells);
    void upload_shades(const Volume& cells);
    void upload_bricks(const BrickMap& map);
    [[nodiscard]] std::string defines(const PaneInput& input) const;

    Contents contents_;
    gl::Texture3D bricks_;
    gl::Texture3D densities_;
    /// Each voxel's value or, if it is discrete, its shade.
    gl::Texture3D values_;
    Box3 box_;
    double radius_ = 1;

    /// For how many generations each cell has lived, in the layout of Volume::stacked(); and when that was counted.
    Grid<std::uint8_t> ages_;
    Generation aged_generation_ = 0;
    std::uint64_t aged_revision_ = 0;
    std::uint64_t aged_load_id_ = 0;
};

} // namespace betalife
