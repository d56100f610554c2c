#pragma once

#include "app/render/post/easing_pacer.hpp"
#include "app/render/tile.hpp"
#include "engine/scene/scene.hpp"

namespace betalife {

class GenerationStack;

/// How one frame is to be drawn, whatever its scene.
struct DrawOptions {
    /// Tells this frame from the one before, since a frame may be drawn twice, or in several tiles.
    std::uint64_t frame_number = 0;
    /// The highest quality to draw at.
    View::Quality limit = View::best;
    /// If true, alpha says how much of each pixel is covered by cells, and the rest has the colour of dead ones.
    bool transparent = false;
    /// Set while flash reduction eases between generations.
    std::optional<EasingStep> easing;
};

/// One world, and where and how to draw it.
struct PaneInput {
    const World& world;
    /// The same world under the discrete rule, to colour where they differ; or null.
    const World* discrete = nullptr;
    const Presentation& presentation;
    /// The part of the picture to draw into, counted from its top left corner.
    Rect area;
    /// How far the cross-fade into this generation has come, from 0 to 1.
    double fade = 1;
    DrawOptions options;

    [[nodiscard]] bool repeats() const { return presentation.repeats(world.topology()); }
    [[nodiscard]] Topology topology() const { return presentation.as_drawn(world.topology()); }
};

/// Draws one kind of view into one pane. Renderer has one of each for every pane.
class ViewRenderer {
public:
    virtual ~ViewRenderer() = default;

    /// A view that shows earlier generations returns the stack that must be filled with them before draw().
    virtual GenerationStack* prepare_stack(const PaneInput& /*input*/) { return nullptr; }
    /// If the pane lies outside the tile, this only brings up to date what later frames remember: trails and ages.
    virtual void draw(const PaneInput& input, const Tile& tile) = 0;
};

} // namespace betalife
