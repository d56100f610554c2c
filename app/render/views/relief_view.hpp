#pragma once

#include "app/render/views/cell_colours.hpp"
#include "app/render/views/solid_view.hpp"

namespace betalife {

/// Draws the terrain and the torus: both are a height field of the cells' values, on a plane or on a doughnut.
class ReliefView final : public SolidView {
public:
    explicit ReliefView(gl::Device& device) : SolidView(device), colours_(device, true) {}

    void draw(const PaneInput& input, const Tile& tile) override;

private:
    /// Interpolates the cells into landscape_, a finer texture of smooth hills.
    void round_off(const gl::Texture& colours);
    const gl::Program& use_shader(const PaneInput& input, const SolidGeometry& geometry, BlockArea blocks,
                                  std::string defines);
    void draw_terrain(const PaneInput& input, const Tile& tile);
    void draw_torus(const PaneInput& input, const Tile& tile);

    CellColours colours_;
    gl::Texture landscape_;
};

} // namespace betalife
