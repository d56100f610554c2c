#pragma once

#include "app/render/views/view_renderer.hpp"
#include "engine/run/frame.hpp"
#include "engine/worlds/volume/slice_world.hpp"

#include <deque>

namespace betalife {

/// Draws each of a frame's worlds into its pane, in the chosen view.
///
/// The space-time view needs every generation, and not just those that are drawn. So this is also a RunObserver, and
/// stacks generations as the run passes them; whatever it has missed, it replays in a scratch run.
class PaneRenderer final : public RunObserver {
public:
    explicit PaneRenderer(gl::Device& device) : device_(device) {}

    /// A tile without a texture draws nothing, but brings up to date what later frames remember.
    void draw(const Frame& frame, const Tile& tile, const DrawOptions& options);
    /// True while a cross-fade is under way.
    [[nodiscard]] bool fading() const { return fading_; }

    [[nodiscard]] Generation observed_depth() const override { return stack_depth_; }
    void observe(const Run& run) override { stack_generation(run, run.world().load_id()); }

private:
    struct Pane {
        explicit Pane(gl::Device& device);

        /// In the order of View::Kind.
        std::array<std::shared_ptr<ViewRenderer>, 5> views;
        /// Null unless the view that was last drawn stacks generations.
        GenerationStack* stack = nullptr;
        /// What the flat view shows of a volume, and of its discrete twin.
        std::array<std::optional<SliceWorld>, 2> slices;
    };

    double fade(const Frame& frame);
    void stack_generation(const Run& run, std::uint64_t load_id);
    void fill_stacks(const Frame& frame);

    gl::Device& device_;
    std::deque<Pane> panes_;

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
