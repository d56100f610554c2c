#include "app/render/renderer.hpp"

#include "engine/core/text.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/panes.hpp"

namespace betalife {
namespace {

std::string caption_of(const Ensemble& worlds, const World& world) {
    const std::string beta = beta_caption(beta_of(*world.rule()));
    if (worlds.shadow() == nullptr || &world != &worlds.main())
        return beta;
    const std::optional<Generation> diverged = worlds.diverged_at();
    return beta + (diverged ? " · left the discrete rule at generation " + with_thousands(*diverged)
                            : " · follows the discrete rule");
}

} // namespace

// The fade runs one frame ahead of the clock, so that at a generation a frame or more, each frame shows its own whole.
double Renderer::fade(const Player& player) {
    const Seconds frame = player.time() - std::exchange(time_, player.time());
    const bool stepped = std::exchange(generation_, player.world().generation()) != player.world().generation();
    const double due = frame > 0 ? std::min(1.0, player.phase() + frame * player.scene().pace.speed) : player.phase();
    fade_ = stepped ? due : std::max(fade_, due);
    fading_ = player.scene().look.cross_fade && fade_ < 1;
    return fade_;
}

const gl::Texture& Renderer::draw(const Player& player, Size size) {
    const Scene& scene = player.scene();
    const Ensemble& worlds = player.worlds();
    const std::vector<Rect> areas = pane_areas(scene, size);
    const auto world_in = [&](std::size_t pane) -> const World& {
        return pane == 0 ? worlds.main() : worlds.compared()[pane - 1];
    };
    while (panes_.size() != areas.size())
        panes_.size() < areas.size() ? void(panes_.emplace_back(device_)) : panes_.pop_back();
    previous_.ensure(size, gl::srgb8);
    std::swap(picture_, previous_);
    if (areas.size() > 1) {
        picture_.draw_into();
        glClearColor(0.16F, 0.17F, 0.23F, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    const double faded = fade(player);
    for (std::size_t index = 0; index < areas.size(); ++index) {
        const CellTexture* discrete =
            index == 0 && worlds.shadow() != nullptr ? &shadow_feed_.cells_of(*worlds.shadow()) : nullptr;
        Pane& pane = panes_[index];
        pane.view.draw({world_in(index), pane.feed.cells_of(world_in(index)), discrete, faded}, scene.camera,
                       scene.look, picture_, areas[index]);
    }
    if (scene.look.glow > 0)
        glow_.apply(picture_, scene.look);
    for (std::size_t index = 0; index < areas.size() && (areas.size() > 1 || worlds.shadow() != nullptr); ++index)
        panes_[index].caption.draw(caption_of(worlds, world_in(index)), picture_, areas[index]);
    if (scene.look.reduce_flashing)
        flashes_.apply(picture_, previous_, player.time());
    else
        flashes_.reset();
    gl::Device::check();
    return picture_;
}

} // namespace betalife
