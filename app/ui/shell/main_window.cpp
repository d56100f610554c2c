#include "app/ui/shell/main_window.hpp"

#include "app/ui/bars/bars.hpp"
#include "app/ui/shell/menu_commands.hpp"
#include "engine/scene/panes.hpp"

namespace betalife::ui {
namespace {

void draw_panels(Context& context, const Layout& layout) {
    if (layout.is_embedded()) {
        context.toolbox.choose(Tool::hand);
        embedded_bar(context, layout.transport);
        messages(context, layout);
        return;
    }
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
    context.link_dialog.draw(context);
    context.export_panel.draw_dialog(context);
    context.file_browser.draw(context);
}

Layout whole_layout(const Context& context, Surface surface) {
    const bool on_timeline = context.status.playhead.has_value();
    const bool with_side = context.preferences.settings().show_panels;
    const bool keep_clear =
        context.videos.filming() != nullptr || on_timeline || context.look().marks_cells() || context.look().show_rule;
    const Layout plain(surface.size, surface.scale, with_side);
    const float canvas_width = static_cast<float>(plain.canvas.width) / surface.scale;
    return {surface.size, surface.scale, with_side,
            keep_clear ? context.toolbox.rows(context, canvas_width, plain.narrow) : 0,
            on_timeline && !context.timeline.hidden() ? std::optional(timeline_rows(context.scene)) : std::nullopt};
}

/// The keys of an embedded frame, which open nothing that it has no room for.
bool works_embedded(std::string_view key) {
    constexpr auto keys =
        std::to_array<std::string_view>({"Space", "Enter", ".", ",", "[", "]", "F", "PageUp", "PageDown"});
    return std::ranges::count(keys, key) > 0;
}

/// Takes what the user has brought in from outside.
void take_in(Context& context, const input::Event& event) {
    if (const auto* dropped = std::get_if<input::FileDropped>(&event)) {
        if (!context.grow_panel.take_dropped(context, dropped->path))
            context.emit(action::Open{dropped->path});
    } else if (const auto* picked = std::get_if<input::FilePicked>(&event)) {
        context.file_browser.take_picked(context, picked->path);
    } else if (const auto* link = std::get_if<input::LinkFollowed>(&event)) {
        context.emit(action::OpenText{link->address, "the link"});
    } else if (const auto* failed = std::get_if<input::Failed>(&event)) {
        context.toasts.show({Notice::Kind::problem, failed->reason});
    }
}

bool popup_open() {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

bool pointer_free() {
    return !ImGui::GetIO().WantCaptureMouse && !popup_open();
}

} // namespace

MainWindow::MainWindow(gl::Device& device, Desktop& desktop, const Startup& startup, SavedState saved)
    : device_(device), embedded_(startup.embedded), imgui_(desktop),
      shared_(desktop, device.renderer(), startup, saved), tabs_(device, shared_, saved.scene, saved.setup) {}

void MainWindow::queue(input::Event event) {
    if (std::holds_alternative<input::CloseRequested>(event))
        close_requested_ = true;
    imgui_.queue(std::move(event));
}

void MainWindow::perform_actions() {
    tabs_.front().perform_actions();
    tabs_.update();
}

void MainWindow::keep_title_and_settings() {
    shared_.toasts.report_errors([&] { shared_.preferences.save(); });
    const std::string title = shared_.tabs.names.at(shared_.tabs.front) + " – betalife";
    if (std::exchange(title_, title) != title)
        shared_.desktop.set_title(title);
    shared_.desktop.set_typing(ImGui::GetIO().WantTextInput);
}

Layout MainWindow::lay_out(Surface surface) {
    Tab& tab = tabs_.front();
    Context& context = tab.context;
    const Layout layout = embedded_ ? Layout::embedded(surface.size, surface.scale) : whole_layout(context, surface);
    const Size picture = tab.workspace.picture_size(layout.stage.size());
    tab.canvas.place(context.scene, picture, layout.frame_for(picture));
    context.picture = pane_areas(context.scene, picture).front().size();
    return layout;
}

void MainWindow::dispatch(const input::Event& event) {
    Tab& tab = tabs_.front();
    Context& context = tab.context;
    tab.canvas.handle(context, event, pointer_free());
    take_in(context, event);
    if (const std::string key = key_name(event); !key.empty() && (!embedded_ || works_embedded(key))) {
        if ((!ImGui::GetIO().WantTextInput && !popup_open()) || key == "F1" || key == "Ctrl+Q")
            press_key(context, key);
        if (!ImGui::IsAnyMouseDown())
            context.emit(action::EndUndoStep{});
    }
    perform_actions(); // the next event must see what this one did
}

void MainWindow::run_and_draw_world(const Layout& layout, Seconds elapsed) {
    Tab& tab = tabs_.front();
    Workspace& workspace = tab.workspace;
    Context& context = tab.context;
    const bool filming = workspace.videos().filming() != nullptr;
    // While recording, the camera glides on scene time, so that the video is as smooth as on a fast machine.
    const Seconds scene_elapsed =
        workspace.mode().frame().time - std::exchange(tab.glided_until, workspace.mode().frame().time);
    context.glide.update(context, filming ? scene_elapsed : std::min(elapsed, frames_since_input_ == 0 ? 0.03 : 0.1));
    tab.perform_actions();
    tab.canvas.follow_pointer(context, pointer_free());
    if (const Pointer pointer = tab.canvas.pointer(context, pointer_free());
        filming && pointer != context.scene.presentation.pointer)
        workspace.perform(command::SetPointer{pointer});
    workspace.tick(elapsed, layout.stage.size());

    action::Watch watch = tab.canvas.watched(context, pointer_free());
    watch.stats = context.preferences.shows(Section::measure);
    context.emit(watch);
    tab.perform_actions();
    tab.follow_scene();
    tab.canvas.draw_marks(context, pointer_free());
    const Size drawn = workspace.picture().size();
    shown_ = layout.frame_for(drawn.empty() ? workspace.picture_size(layout.stage.size()) : drawn);
    if (shown_ != layout.canvas) // the edge of the video's frame
        ImGui::GetBackgroundDrawList()->AddRect(to_vec(shown_.corner()) - ImVec2{1, 1},
                                                to_vec({shown_.right() + 1, shown_.bottom() + 1}), tint::faint);
}

void MainWindow::frame(Surface surface, Seconds elapsed) {
    if (Context& context = tabs_.front().context; std::exchange(close_requested_, false))
        context.unsaved_dialog.quit(context);
    tabs_.tick_hidden(elapsed);
    if (surface.size.empty()) {
        // Nobody can see the question, so it is skipped if the answer would lose nothing for good.
        Context& context = tabs_.front().context;
        context.quit_requested |=
            context.unsaved_dialog.shown() && context.status.recoverable && !context.tasks.status(TaskKind::exporting);
        tabs_.update();
        tabs_.front().workspace.tick(elapsed, shown_.size());
        return;
    }
    tabs_.update();
    Layout layout = lay_out(surface);
    since_input_ += elapsed;
    ++frames_since_input_;
    shared_.toasts.age(elapsed);
    shared_.toasts.report_errors([&] { shared_.library_panel.update(); });

    for (const input::Event& event : imgui_.begin_frame(surface.size, surface.scale, elapsed)) {
        const Tab* before = &tabs_.front();
        dispatch(event);
        if (before != &tabs_.front())
            layout = lay_out(surface);
        since_input_ = 0;
        frames_since_input_ = 0;
    }
    Context& context = tabs_.front().context;
    draw_panels(context, layout);
    if (!ImGui::IsAnyMouseDown())
        context.emit(action::EndUndoStep{});
    tabs_.front().perform_actions();
    if (imgui_.text_entered()) {
        imgui_.judge_entry(!shared_.toasts.has_new_problem());
        shared_.toasts.dismiss_earlier_problems();
    }
    run_and_draw_world(layout, elapsed);
    present(surface);
    tabs_.update(); // only now, since a closed tab takes its panels' textures with it
    keep_title_and_settings();
}

void MainWindow::present(Surface surface) const {
    glBindFramebuffer(GL_FRAMEBUFFER, surface.framebuffer);
    glClearColor(0.03F, 0.03F, 0.045F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    if (const gl::Texture& picture = workspace().picture(); !picture.size().empty())
        device_.show(picture, surface.framebuffer,
                     {shown_.x, surface.size.height - shown_.bottom(), shown_.width, shown_.height});
    ImGuiBridge::end_frame();
}

Seconds MainWindow::idle_timeout() const {
    constexpr int frames_to_settle = 3; // ImGui sizes a new window over a few frames
    if (tabs_.busy() || imgui_.backlog() || context().glide.active() || shared_.library_panel.busy() ||
        frames_since_input_ < frames_to_settle)
        return 0;
    if (since_input_ < 1) // for a tooltip, or a dialog's fading backdrop
        return 0.1;
    Seconds timeout = infinity;
    for (const Toasts::Toast& toast : shared_.toasts.all())
        timeout = std::min(timeout, toast.age < 0.3 ? 0.1 : toast.lifetime() - toast.age);
    return timeout;
}

} // namespace betalife::ui
