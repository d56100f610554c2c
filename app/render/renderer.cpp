#include "app/render/renderer.hpp"

#include "app/render/views/flat_view.hpp"
#include "app/render/views/relief_view.hpp"
#include "app/render/views/spacetime_view.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/panes.hpp"

#include <numeric>

namespace betalife {
namespace {

std::string caption_of(const WorldSet& worlds, const World& world, const Comparison& comparison) {
    const Rule& rule = *world.rule();
    std::string value =
        value_caption(comparison.declared(rule), rule.value(parameter_index(rule, comparison.parameter)));
    if (worlds.discrete_twin() == nullptr || &world != &worlds.main())
        return value;
    const std::optional<Generation> diverged = worlds.diverged_at();
    return value + (diverged ? " · left the discrete rule at generation " + with_thousands(*diverged)
                             : " · follows the discrete rule");
}

} // namespace

Renderer::Pane::Pane(gl::Device& device) {
    const auto relief = std::make_shared<ReliefView>(device);
    views = {std::make_shared<FlatView>(device), relief, std::make_shared<SpacetimeView>(device), relief};
}

// The fade runs one frame ahead of the clock. So at one or more generations a frame, nothing is blended.
double Renderer::fade(const Frame& frame) {
    const Seconds elapsed = frame.time - time_;
    const double due = elapsed > 0 ? std::min(1.0, frame.phase + elapsed * frame.presentation.speed) : frame.phase;
    fade_ = generation_ != frame.run.world().generation() ? due : std::max(fade_, due);
    fading_ = (frame.presentation.look.cross_fade || frame.presentation.view.solid()) && fade_ < 1;
    time_ = frame.time;
    generation_ = frame.run.world().generation();
    return fade_;
}

void Renderer::stack_generation(const Run& run, std::uint64_t load_id) {
    for (std::size_t index = 0; index < std::min(panes_.size(), run.worlds().panes()); ++index) {
        if (GenerationStack* stack = panes_[index].stack)
            stack->add(run.worlds().in_pane(index), load_id);
    }
}

void Renderer::fill_stacks(const Frame& frame) {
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
    // The scratch run's generations are stacked under the real run's load id, since they are its past.
    frame.log.replay_copy(frame.run, count, [&](const Run& scratch) { stack_generation(scratch, world.load_id()); });
    observe(frame.run);
    filled_starts_ = starts();
}

void Renderer::draw_panes(const Frame& frame, Size size, View::Quality limit, bool warm_up_only) {
    const WorldSet& worlds = frame.run.worlds();
    while (panes_.size() > worlds.panes())
        panes_.pop_back();
    while (panes_.size() < worlds.panes())
        panes_.emplace_back(device_);
    overlays_.observe(frame);

    Presentation presentation = frame.presentation;
    presentation.view.quality = std::min<int>(presentation.view.quality, limit);
    const std::vector<Rect> areas = pane_areas(frame.run.spec(), size);
    const double faded = fade(frame);
    const auto input = [&](std::size_t pane) {
        return PaneInput{
            worlds.in_pane(pane), pane == 0 ? worlds.discrete_twin() : nullptr, presentation, areas[pane], faded,
            warm_up_only};
    };
    const auto view = [&](std::size_t pane) { return panes_[pane].views.at(presentation.view.kind); };

    for (std::size_t pane = 0; pane < panes_.size(); ++pane)
        panes_[pane].stack = view(pane)->prepare_stack(input(pane));
    stack_depth_ = panes_.front().stack != nullptr ? presentation.view.layers() : 0;
    if (stack_depth_ > 0)
        fill_stacks(frame);
    for (std::size_t pane = 0; pane < panes_.size(); ++pane)
        view(pane)->draw(input(pane), picture_);
}

void Renderer::label_panes(const Run& run, std::span<const Rect> areas) {
    const WorldSet& worlds = run.worlds();
    const Coord height = label_height(picture_.size());
    for (std::size_t index = 0; index < areas.size(); ++index) {
        const Rect area = areas[index];
        Sprite& label = panes_[index].label;
        const Size size = label.show_label(caption_of(worlds, worlds.in_pane(index), run.spec().comparison), height,
                                           area.width - height * 2 / 3);
        label.draw(device_, picture_, {area.x + height / 3, area.bottom() - size.height - height / 3});
    }
}

const gl::Texture& Renderer::draw(const Frame& frame, Size size, View::Quality limit, Latency latency) {
    const Look& look = frame.presentation.look;
    const std::vector<Rect> areas = pane_areas(frame.run.spec(), size);
    previous_.ensure(size, gl::srgb8);
    std::swap(picture_, previous_);
    if (areas.size() > 1) {
        picture_.draw_into();
        glClearColor(0.16F, 0.17F, 0.23F, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    draw_panes(frame, size, limit, false);
    if (look.glow > 0)
        glow_.apply(picture_, look);
    if (look.reduce_flashing)
        flashes_.apply(picture_, previous_, frame.time, latency);
    else
        flashes_.reset();
    const bool labelled = areas.size() > 1 || frame.run.worlds().discrete_twin() != nullptr;
    if (labelled)
        label_panes(frame.run, areas);
    overlays_.draw(frame, picture_,
                   {0, 0, areas.front().width, areas.front().height - (labelled ? label_height(size) * 4 / 3 : 0)});
    gl::Device::check();
    return picture_;
}

} // namespace betalife
