#pragma once

#include "app/render/overlays/overlays.hpp"
#include "app/render/post/flash_filter.hpp"
#include "app/render/post/glow.hpp"
#include "app/render/views/view_renderer.hpp"

namespace betalife {

/// Draws a Frame into an offscreen picture. The window and exports both show exactly this picture.
///
///     for each pane:  World::coverage → CellFeed → CellColours → a ViewRenderer (views/)
///     then, over all: glow → flash reduction (post/) → labels, figures and captions (overlays/)
///
/// Frames must be drawn in order of scene time, since trails, fades and flash reduction remember earlier ones. The
/// space-time view needs every generation, and not just those that are drawn. So the renderer is also a RunObserver,
/// and stacks generations as the run passes them; whatever it has missed, it replays in a scratch run.
class Renderer final : public RunObserver {
public:
    explicit Renderer(gl::Device& device) : device_(device), glow_(device), flashes_(device), overlays_(device) {}

    /// Draws at the presentation's quality, or at `limit` if that is lower.
    const gl::Texture& draw(const Frame& frame, Size size, View::Quality limit = View::best,
                            Latency latency = Latency::none);
    /// Skips a frame, but updates what later frames remember of it. Only flash reduction needs real pictures.
    void warm_up(const Frame& frame, Size size) { draw_panes(frame, size, View::best, true); }

    [[nodiscard]] const gl::Texture& picture() const { return picture_; }
    /// True if the picture will go on changing even though the world stands still.
    [[nodiscard]] bool settling() const { return flashes_.active() || fading_; }
    /// True if flash reduction remembers no recent flashes, so that earlier frames no longer matter to it.
    [[nodiscard]] bool calm() const { return flashes_.calm(); }

    [[nodiscard]] Generation observed_depth() const override { return stack_depth_; }
    void observe(const Run& run) override { stack_generation(run, run.world().load_id()); }

private:
    struct Pane {
        explicit Pane(gl::Device& device);

        /// In the order of View::Kind.
        std::array<std::shared_ptr<ViewRenderer>, 4> views;
        /// Null unless the view that was last drawn stacks generations.
        GenerationStack* stack = nullptr;
        Sprite label;
    };

    double fade(const Frame& frame);
    void stack_generation(const Run& run, std::uint64_t load_id);
    void fill_stacks(const Frame& frame);
    void draw_panes(const Frame& frame, Size size, View::Quality limit, bool warm_up_only);
    void label_panes(const Run& run, std::span<const Rect> areas);

    gl::Device& device_;
    std::deque<Pane> panes_;
    Glow glow_;
    FlashFilter flashes_;
    Overlays overlays_;
    gl::Texture picture_;
    gl::Texture previous_;

    Generation stack_depth_ = 0;
    /// The stacks' starts() when they were last filled as far back as the rewind log reaches.
    std::uint64_t filled_starts_ = 0;

    // The last frame's time and generation, and how far its cross-fade had come.
    Seconds time_ = 0;
    Generation generation_ = 0;
    double fade_ = 1;
    bool fading_ = false;
};

} // namespace betalife
