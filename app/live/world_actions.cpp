#include "app/live/desk.hpp"
#include "app/live/torus_for_view.hpp"
#include "engine/core/text.hpp"
#include "engine/scene/panes.hpp"

#include <cmath>

namespace betalife::live {

void carry_out(Desk& desk, const Command& command) {
    if (desk.draft) {
        const Space before = desk.draft->scene().space;
        desk.draft->apply(command);
        if (const Space space = desk.draft->scene().space;
            space.edges != before.edges && !is_any<command::Reshape>(command))
            desk.tell(fmt::format("The film's world is now a {}.", describe(space)));
        return;
    }
    const World& world = desk.player.world();
    const RulePtr rule = rule_after(command, desk.player.scene());
    if (rule && !world.space().edges.bounded() && !rule->why_bounded().empty()) {
        const Space torus = torus_for_view(world, desk.player.scene().camera.visible(desk.picture), rule->cells());
        desk.history.apply(command::Reshape{torus});
        desk.tell(fmt::format("The world is now a {}: {}.", describe(torus), rule->why_bounded()));
    }
    const auto* reshape = std::get_if<command::Reshape>(&command);
    const Rect box = reshape != nullptr ? world.census().box : Rect{};
    desk.history.apply(command);
    if (reshape != nullptr && reshape->space.clip(box) != box)
        desk.tell(fmt::format("The cells outside the new world were cut off{}",
                              desk.history.can_undo() ? "; Undo brings them back." : "."));
}

void carry_out(Desk& desk, action::Undo) {
    desk.draft ? desk.draft->undo() : desk.history.undo();
}

void carry_out(Desk& desk, action::Redo) {
    desk.draft ? desk.draft->redo() : desk.history.redo();
}

void carry_out(Desk& desk, action::CloseStep) {
    desk.draft ? desk.draft->close_step() : desk.history.close_step();
}

void carry_out(Desk& desk, action::Seek seek) {
    if (desk.draft)
        return;
    desk.history.apply(command::SetRunning{false});
    desk.history.seek(seek.generation);
}

} // namespace betalife::live
