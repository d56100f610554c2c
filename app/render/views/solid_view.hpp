#pragma once

#include "app/gpu/gl/device.hpp"
#include "app/render/palette_texture.hpp"
#include "app/render/views/view_renderer.hpp"
#include "engine/views/solid_geometry.hpp"

namespace betalife {

/// The base of the three-dimensional views. Each pixel traces a ray in a fragment shader, so the cost follows the
/// picture and not the world.
class SolidView : public ViewRenderer {
protected:
    /// What one setting of View::Quality spends.
    struct Effort {
        /// Rays for each pixel, along one side.
        double rays;
        /// A ray's step in blocks, over relief and through space-time.
        double relief_stride;
        double stack_stride;
        /// Bisection steps that refine a hit.
        int halvings;
        bool shadows;

        /// What shaders/views/solid.glsl must be built with, for one of those strides.
        [[nodiscard]] std::string defines(double stride) const;
    };

    explicit SolidView(gl::Device& device) : device_(device) {}

    static Effort effort_of(const View& view);
    /// Makes the texture that trace() draws into. Call it before the tracing shader is put to use.
    void prepare(const PaneInput& input, const Tile& tile);
    /// Runs `program`, which is in use, for each ray, and scales the result into the pane.
    void trace(const gl::Program& program, const SolidGeometry& geometry, const PaneInput& input, const Tile& tile);

    gl::Device& device_;
    PaletteTexture palette_;

private:
    /// How many rays the whole pane has, and which of them the tile needs. y counts from the bottom.
    Size rays_;
    Rect traced_rays_;
    gl::Texture traced_;
};

} // namespace betalife
