#include "app/render/pane_renderer.hpp"

#include "app/render/views/flat_view.hpp"
#include "app/render/views/relief_view.hpp"
#include "app/render/views/spacetime_view.hpp"
#include "app/render/views/volume_view.hpp"
#include "engine/scene/panes.hpp"

#include <numeric>

namespace betalife {

PaneRenderer::Pane::Pane(gl::Device& device) {
    const auto relief = std::make_shared<ReliefView>(device);
    views = {std::make_shared<FlatView>(device), relief, std::make_shared<SpacetimeView>(device), relief,
             std::make_shared<VolumeView>(device)};
}

/// The world itself, unless it is a volume in the flat view.
static const World* as_drawn(const World* world, const View& view, std::optional<SliceWorld>& slice) {
    if (world == nullptr || world->depth() == 0 || view.solid())
        return world;
    if (!slice)
        return &slice.emplace(*world, view.slice);
    slice->follow(*world, view.slice);
    return &*slice;
}

// The fade runs one frame ahead of the clock. So at one or more generations a frame, nothing is blended.
double PaneRenderer::fade(const Frame& frame) {
    const Seconds elapsed = frame.time - time_;
    const double due = elapsed > 0 ? std::min(1.0, frame.phase + elapsed * frame.presentation.speed) : frame.phase;
    fade_ = generation_ != frame.run.world().generation() ? due : std::max(fade_, due);
    fading_ = (frame.presentation.look.cross_fade || frame.presentation.view.solid()) && fade_ < 1;
    time_ = frame.time;
    generation_ = frame.run.world().generation();
    return fade_;
}

void PaneRenderer::stack_generation(const Run& run, std::uint64_t load_id) {
    for (std::size_t index = 0; index < std::min(panes_.size(), run.worlds().panes()); ++index) {
        if (GenerationStack* stack = panes_[index].stack)
            stack->add(run.worlds().in_pane(index), load_id);
    }
}

void PaneRenderer::fill_stacks(const Frame& frame) {
    const auto starts = [&] {
        return std::accumulate(panes_.begin(), panes_.end(), std::uint64_t{0},
                               [](std::uint64_t sum, const Pane& pane) { return sum + pane.stack->starts(); });
    };
    observe(frame.run);
    if (starts() == filled_starts_)
        return;
    const World& world = frame.run.world();
    const Generation count = std::min(stack_depth_ - 1, frame.log.replayable());
    if (std::ranges::all_of(panes_,
                            [&](const Pane& pane) { return pane.stack->first() <= world.generation() - count; }))
        return;
    if (!frame.log.replays_quickly(frame.run, count))
        return;
    // The scratch run's generations are stacked under the real run's load id, since they are its past.
    frame.log.replay_copy(frame.run, count, [&](const Run& scratch) { stack_generation(scratch, world.load_id()); });
    observe(frame.run);
    filled_starts_ = starts();
}

void PaneRenderer::draw(const Frame& frame, const Tile& tile, const DrawOptions& options) {
    const WorldSet& worlds = frame.run.worlds();
    while (panes_.size() > worlds.panes())
        panes_.pop_back();
    while (panes_.size() < worlds.panes())
        panes_.emplace_back(device_);

    Presentation presentation = frame.presentation;
    presentation.view.quality = std::min<int>(presentation.view.quality, options.limit);
    const std::vector<Rect> areas = pane_areas(frame.run.spec(), presentation.look, tile.picture);
    if (!tile.area().empty() && areas.front() != Rect::of(tile.picture)) {
        constexpr Colour between_panes{41, 43, 59};
        const gl::LinearLight linear_light;
        tile.clear(tile.area(), linear_rgb(presentation.look.palette().at(0)), !options.transparent);
        tile.clear(world_area(presentation.look, tile.picture), linear_rgb(between_panes));
    }
    // A lesson's marks describe the present generation, so that must show at once.
    const double faded =
        std::max(fade(frame), presentation.look.marks_cells() && !presentation.view.solid() ? 1.0 : 0.0);
    const auto input = [&](std::size_t pane) {
        return PaneInput{
            *as_drawn(&worlds.in_pane(pane), presentation.view, panes_[pane].slices[0]),
            as_drawn(pane == 0 ? worlds.discrete_twin() : nullptr, presentation.view, panes_[pane].slices[1]),
            presentation,
            areas[pane],
            faded,
            options};
    };
    const auto view = [&](std::size_t pane) { return panes_[pane].views.at(presentation.view.kind); };

    for (std::size_t pane = 0; pane < panes_.size(); ++pane)
        panes_[pane].stack = view(pane)->prepare_stack(input(pane));
    stack_depth_ = panes_.front().stack != nullptr ? presentation.view.layers() : 0;
    if (stack_depth_ > 0)
        fill_stacks(frame);
    for (std::size_t pane = 0; pane < panes_.size(); ++pane)
        view(pane)->draw(input(pane), tile);
}

} // namespace betalife
