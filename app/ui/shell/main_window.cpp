#include "app/ui/shell/main_window.hpp"

#include "app/ui/bars/bars.hpp"
#include "app/ui/shell/layout.hpp"
#include "app/ui/shell/menu_commands.hpp"
#include "engine/scene/panes.hpp"

namespace betalife::ui {
namespace {

void draw_panels(Context& context, const Layout& layout) {
    menu_bar(context, layout.menus);
    if (!layout.side.empty())
        side_bar(context, layout.side);
    if (!layout.timeline.empty() && context.status.playhead)
        context.timeline.draw(context, layout.timeline, *context.status.playhead);
    transport_bar(context, layout.transport);
    status_bar(context, layout.status);
    context.toolbox.draw(context, layout.canvas);
    messages(context, layout);
    const bool asked = context.unsaved_dialog.shown();
    context.unsaved_dialog.draw(context);
    if (asked) // one dialog at a time; any other comes back afterwards
        return;
    context.keys_dialog.draw(context);
    context.notes_dialog.draw(context);
    context.text_dialog.draw(context);
    context.generation_dialog.draw(context);
    context.export_panel.draw_dialog(context);
    context.file_browser.draw(context);
}

bool popup_open() {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

bool pointer_free() {
    return !ImGui::GetIO().WantCaptureMouse && !popup_open();
}

} // namespace

MainWindow::MainWindow(gl::Device& device, Desktop& desktop, const Startup& startup, SavedState saved)
    : workspace_(device, desktop, saved.scene, saved.setup), imgui_(desktop),
      context_(workspace_, desktop, device.renderer(), startup, std::move(saved)) {}

void MainWindow::queue(input::Event event) {
    if (std::holds_alternative<input::CloseRequested>(event))
        close_requested_ = true;
    imgui_.queue(std::move(event));
}

void MainWindow::perform_actions() {
    context_.unsaved_dialog.hold_back(context_, context_.actions);
    for (const Action& action : std::exchange(context_.actions, {}))
        workspace_.perform(action);
    for (const Event& event : workspace_.take_events())
        handle(event);
    if (std::exchange(volume_shown_, context_.rule().is_3d()) != context_.rule().is_3d())
        context_.toolbox.reset(timeline_shown_ || context_.view().solid());
    if (timeline_shown_ != context_.status.playhead.has_value()) {
        timeline_shown_ = !timeline_shown_;
        context_.toolbox.reset(timeline_shown_ || context_.view().solid()); // on the timeline a drag frames the shot
        context_.timeline.reset();
    }
}

void MainWindow::handle(const Event& event) {
    if (const auto* notice = std::get_if<Notice>(&event)) {
        context_.toasts.show(*notice);
    } else if (const auto* copied = std::get_if<event::Copied>(&event)) {
        context_.desktop.set_clipboard(copied->rle);
    } else if (const auto* file = std::get_if<event::FileUsed>(&event)) {
        context_.preferences.add_recent(file->path);

    } else if (std::holds_alternative<event::SceneOpened>(event)) {
        context_.glide.cancel();
        context_.selection.select({});
        context_.toasts.dismiss_earlier();
    } else if (std::holds_alternative<event::CollectionOpened>(event)) {
        context_.preferences.show_only(Section::library);
        context_.library_panel.show_collection();
    }
}

/// Keeps what depends on the scene in step with it: the selection, the saved video format and the window's title.
void MainWindow::follow_scene() {
    context_.selection.select(context_.status.topology.clip(context_.selection.area()));
    if (const VideoFormat format = context_.scene.film.settings.encoding.format; format.suits_video())
        context_.preferences.set_video(format);
    context_.report_errors([&] { context_.preferences.save(); });
    if (std::exchange(scene_id_, context_.status.scene_id) != context_.status.scene_id)
        context_.world_panel.show_start(from_the_beginning(context_.scene.run));
    const std::string title = (context_.status.saving.unsaved() ? "*" : "") + context_.document_name() + " – betalife";
    if (title != title_)
        context_.desktop.set_title(title);
    title_ = title;
}

void MainWindow::dispatch(const input::Event& event) {
    canvas_.handle(context_, event, pointer_free());
    if (const auto* dropped = std::get_if<input::FileDropped>(&event);
        dropped != nullptr && !context_.grow_panel.take_dropped(context_, dropped->path))
        context_.emit(action::Open{dropped->path});
    if (const std::string key = key_name(event); !key.empty()) {
        if ((!ImGui::GetIO().WantTextInput && !popup_open()) || key == "F1" || key == "Ctrl+Q")
            press_key(context_, key);
        if (!ImGui::IsAnyMouseDown())
            context_.emit(action::EndUndoStep{});
    }
    perform_actions(); // the next event must see what this one did
}

void MainWindow::frame(Surface surface, Seconds elapsed) {
    const Scene& scene = workspace_.scene();
    if (std::exchange(close_requested_, false))
        context_.unsaved_dialog.quit(context_);
    if (surface.size.empty()) {
        // Nobody can see the question, so it is skipped if the answer would lose nothing for good.
        context_.quit_requested |= context_.unsaved_dialog.shown() && context_.status.recoverable &&
                                   !context_.tasks.status(TaskKind::exporting);
        workspace_.tick(elapsed, shown_.size());
        return;
    }
    const bool filming = workspace_.videos().filming() != nullptr;
    const bool on_timeline = workspace_.status().playhead.has_value();
    const bool with_side = context_.preferences.settings().show_panels;
    const Look& look = scene.presentation.look;
    const bool keep_clear = filming || on_timeline || look.marks_cells() || look.show_rule;
    const Coord canvas_width = Layout(surface.size, surface.scale, with_side).canvas.width;
    const Layout layout(
        surface.size, surface.scale, with_side,
        keep_clear ? context_.toolbox.rows(context_, static_cast<float>(canvas_width) / surface.scale) : 0,
        on_timeline && !context_.timeline.hidden() ? std::optional(timeline_rows(scene)) : std::nullopt);
    const Size picture = workspace_.picture_size(layout.stage.size());
    canvas_.place(scene, picture, layout.frame_for(picture));
    context_.picture = pane_areas(scene, picture).front().size();

    since_input_ += elapsed;
    ++frames_since_input_;
    context_.toasts.age(elapsed);
    context_.report_errors([&] { context_.library_panel.thumbnails().update(); });

    for (const input::Event& event : imgui_.begin_frame(surface.size, surface.scale, elapsed)) {
        dispatch(event);
        since_input_ = 0;
        frames_since_input_ = 0;
    }
    draw_panels(context_, layout);
    if (!ImGui::IsAnyMouseDown())
        context_.emit(action::EndUndoStep{});
    perform_actions();
    if (imgui_.text_entered()) {
        imgui_.judge_entry(!context_.toasts.has_new_problem());
        context_.toasts.dismiss_earlier_problems();
    }
    // While recording, the camera glides on scene time, so that the video is as smooth as on a fast machine.
    const Seconds scene_elapsed =
        workspace_.mode().frame().time - std::exchange(glided_until_, workspace_.mode().frame().time);
    context_.glide.update(context_, filming ? scene_elapsed : std::min(elapsed, frames_since_input_ == 0 ? 0.03 : 0.1));
    perform_actions();
    if (const Pointer pointer = canvas_.pointer(context_, pointer_free());
        filming && pointer != scene.presentation.pointer)
        workspace_.perform(command::SetPointer{pointer});
    workspace_.tick(elapsed, layout.stage.size());

    action::Watch watch = canvas_.watched(context_, pointer_free());
    watch.stats = context_.preferences.shows(Section::measure);
    context_.emit(watch);
    perform_actions();
    follow_scene();
    canvas_.draw_marks(context_, pointer_free());
    shown_ = layout.frame_for(workspace_.picture().size().empty() ? picture : workspace_.picture().size());
    if (shown_ != layout.canvas) // the edge of the video's frame
        ImGui::GetBackgroundDrawList()->AddRect(to_vec(shown_.corner()) - ImVec2{1, 1},
                                                to_vec({shown_.right() + 1, shown_.bottom() + 1}), tint::faint);
    present(surface);
}

void MainWindow::present(Surface surface) const {
    glBindFramebuffer(GL_FRAMEBUFFER, surface.framebuffer);
    glClearColor(0.03F, 0.03F, 0.045F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    if (!workspace_.picture().size().empty())
        workspace_.picture().blit(surface.framebuffer,
                                  {shown_.x, surface.size.height - shown_.bottom(), shown_.width, shown_.height});
    ImGuiBridge::end_frame();
}

Seconds MainWindow::idle_timeout() const {
    constexpr int frames_to_settle = 3; // ImGui sizes a new window over a few frames
    if (workspace_.busy() || imgui_.backlog() || context_.glide.active() || context_.library_panel.busy() ||
        frames_since_input_ < frames_to_settle)
        return 0;
    if (since_input_ < 1) // for a tooltip, or a dialog's fading backdrop
        return 0.1;
    Seconds timeout = infinity;
    for (const Toasts::Toast& toast : context_.toasts.all())
        timeout = std::min(timeout, toast.age < 0.3 ? 0.1 : toast.lifetime() - toast.age);
    return timeout;
}

std::vector<Notice> MainWindow::close() {
    workspace_.finish();
    std::vector<Notice> notices;
    for (const Event& event : workspace_.take_events()) {
        if (const auto* notice = std::get_if<Notice>(&event))
            notices.push_back(*notice);
    }
    return notices;
}

} // namespace betalife::ui
