#include "app/ui/shell/tab.hpp"

namespace betalife::ui {

void Tab::perform_actions() {
    context.unsaved_dialog.hold_back(context, context.actions);
    for (const Action& action : std::exchange(context.actions, {})) {
        workspace.perform(action);
        if (std::holds_alternative<action::Undo>(action) || std::holds_alternative<action::Redo>(action))
            follow_undo();
    }
    for (const Event& event : workspace.take_events())
        handle(event);
    if (std::exchange(volume_shown_, context.rule().is_3d()) != context.rule().is_3d())
        context.toolbox.reset(timeline_shown_ || context.view().solid());
    if (timeline_shown_ != context.status.playhead.has_value()) {
        timeline_shown_ = !timeline_shown_;
        context.toolbox.reset(timeline_shown_ || context.view().solid()); // on the timeline a drag frames the shot
        context.timeline.reset();
    }
    context.selection.select(context.status.topology.clip(context.selection.area()));
    context.selection.remember(context.status.undo_depth);
}

void Tab::follow_undo() {
    context.selection.recall(context.status.undo_depth);
    if (std::exchange(camera_was_sent_, false)) {
        const Rect cells = workspace.mode().run().world().summary().box;
        if (!cells.empty() && context.camera().visible(context.picture).clipped(cells).empty())
            context.glide.start(context, camera_for(cells, context.status.topology, context.picture));
    }
}

void Tab::handle(const Event& event) {
    if (const auto* notice = std::get_if<Notice>(&event)) {
        context.toasts.show(*notice);
    } else if (const auto* copied = std::get_if<event::Copied>(&event)) {
        context.desktop.set_clipboard(copied->text);
        context.copied = *copied;
    } else if (const auto* file = std::get_if<event::FileUsed>(&event)) {
        context.preferences.add_recent(file->path);
    } else if (const auto* selected = std::get_if<event::Selected>(&event)) {
        context.selection.select(selected->area);
        camera_was_sent_ |= selected->bring_into_view;
        if (constexpr Coord margin = 18; selected->bring_into_view)
            context.glide.start(context, Camera::fitting(selected->area.grown(margin, margin), context.picture));
    } else if (std::holds_alternative<event::SceneOpened>(event)) {
        context.glide.cancel();
        context.selection.select({});
        context.toasts.dismiss_earlier();
    } else if (std::holds_alternative<event::CollectionOpened>(event)) {
        context.preferences.show_only(Section::library);
        context.library_panel.show_collection();
    }
}

void Tab::follow_scene() {
    if (const VideoFormat format = context.scene.film.settings.encoding.format; format.suits_video())
        context.preferences.set_video(format);
    if (std::exchange(scene_id_, context.status.scene_id) != context.status.scene_id)
        context.world_panel.show_start(from_the_beginning(context.scene.run));
}

} // namespace betalife::ui
