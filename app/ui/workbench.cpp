#include "app/ui/workbench.hpp"

#include "app/ui/panels.hpp"
#include "app/ui/recording.hpp"
#include "app/ui/verbs.hpp"

namespace betalife::ui {
namespace {

void side_bar(Context& context, Rect area) {
    const Pane pane("side", area, {px(14), px(8)});
    if (section({"Rule", "What makes cells live and die"}, true))
        rule_panel(context);
    if (section({"World", "Its size, its edges and its random start"}))
        world_panel(context);
    if (section({"Library", "Patterns to open"}))
        library_panel(context);
    if (section({"Look", "Colours and effects, in the window and in videos"}))
        look_panel(context);
    if (section({"Export", "What Record makes"}))
        export_panel(context);
}

void draw_panels(Context& context, const Layout& layout) {
    menu_bar(context, layout.menus);
    if (!layout.side.empty())
        side_bar(context, layout.side);
    transport_bar(context, layout.transport);
    status_bar(context, layout.status);
    canvas_overlays(context, layout.canvas);
    keys_dialog(context);
    overwrite_dialog(context);
    context.state.browser.draw(context);
}

Seconds lifetime(const UiState::Toast& toast) {
    return toast.notice.kind == live::Notice::Kind::problem ? 20 : 9;
}

} // namespace

Workbench::Workbench(gl::Device& device, Desktop& desktop, Scene scene, const Startup& startup)
    : desktop_(desktop), run_(device, std::move(scene), startup.engine),
      settings_file_(startup.config_folder.empty() ? "" : startup.config_folder / "settings.toml"), imgui_(desktop) {
    Context context{run_.player().scene(), run_.readout(), state_, desktop_};
    context.trying([&] { state_.settings = settings_file_.load(); });
    state_.settings.video = startup.video.value_or(state_.settings.video);
    if (std::error_code unknown; std::filesystem::is_regular_file(startup.source, unknown))
        state_.settings.add_recent(std::filesystem::absolute(startup.source, unknown).lexically_normal().string());
    if (const auto* soup = std::get_if<Soup>(&run_.player().scene().start))
        state_.soup = *soup;
}

void Workbench::queue(input::Event event) {
    if (std::holds_alternative<input::CloseRequested>(event))
        state_.quitting = true;
    imgui_.queue(std::move(event));
}

void Workbench::perform(Context& context) {
    for (const live::Action& action : std::exchange(context.actions, {}))
        run_.perform(action);
    for (live::Notice& notice : run_.take_notices())
        context.tell(std::move(notice));
}

void Workbench::follow_files(Context& context) {
    const live::Readout& readout = run_.readout();
    if (std::exchange(openings_, readout.openings) != readout.openings)
        state_.camera_goal.reset();
    if (std::exchange(last_file_, readout.last_file) != readout.last_file)
        state_.settings.add_recent(last_file_);
    context.trying([&] { settings_file_.save(state_.settings); });
}

void Workbench::dispatch(Context& context, const input::Event& event) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    canvas_.handle(context, event, !io.WantCaptureMouse && !popup);
    if (const auto* dropped = std::get_if<input::FileDropped>(&event))
        context.emit(live::action::Open{dropped->path});
    if (const std::string key = key_name(event); (!io.WantTextInput && !popup) || key == "F1" || key == "Ctrl+Q")
        press_key(context, key);
    perform(context); // the next event must see what this one did
}

void Workbench::frame(Surface surface, Seconds elapsed) {
    const live::Readout& readout = run_.readout();
    if (surface.size.empty()) {
        run_.tick(elapsed, shown_.size());
        return;
    }
    const Layout layout(surface.size, surface.scale, state_.settings.show_panels);
    const bool filming = readout.recording && !readout.recording->finishing;
    const Size picture = filming ? readout.recording->format.size : layout.canvas.size();
    canvas_.place(layout.frame_for(picture));
    Context context{run_.player().scene(), readout, state_, desktop_, picture, {}};

    since_input_ += elapsed;
    ++frames_since_input_;
    for (UiState::Toast& toast : state_.toasts)
        toast.age += elapsed;
    std::erase_if(state_.toasts, [](const UiState::Toast& toast) { return toast.age >= lifetime(toast); });

    for (const input::Event& event : imgui_.begin_frame(surface.size, surface.scale, elapsed)) {
        dispatch(context, event);
        since_input_ = 0;
        frames_since_input_ = 0;
    }
    draw_panels(context, layout);
    perform(context);
    // In a film the camera moves on scene time, so that it is as smooth there as on a fast machine.
    const Seconds scene_elapsed = run_.player().time() - std::exchange(glided_until_, run_.player().time());
    Canvas::glide(context, filming ? scene_elapsed : std::min(elapsed, frames_since_input_ == 0 ? 0.03 : 0.1));
    perform(context);
    run_.tick(elapsed, layout.canvas.size());
    perform(context);

    follow_files(context);
    shown_ = layout.frame_for(run_.picture().size());
    present(surface);
    if (std::string title = context.scene.name + " – betalife"; title != title_)
        desktop_.set_title(title_ = std::move(title));
}

void Workbench::present(Surface surface) const {
    glBindFramebuffer(GL_FRAMEBUFFER, surface.framebuffer);
    glClearColor(0.03F, 0.03F, 0.045F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    run_.picture().blit(surface.framebuffer,
                        {shown_.x, surface.size.height - shown_.bottom(), shown_.width, shown_.height});
    ImGuiBridge::end_frame();
}

Seconds Workbench::patience() const {
    constexpr int frames_to_settle = 3; // ImGui sizes a new window over a few frames
    if (run_.busy() || imgui_.backlog() || state_.camera_goal || frames_since_input_ < frames_to_settle)
        return 0;
    if (since_input_ < 1) // for a tooltip, or a dialog's fading backdrop
        return 0.1;
    Seconds patience = infinity;
    for (const UiState::Toast& toast : state_.toasts)
        patience = std::min(patience, lifetime(toast) - toast.age);
    return patience;
}

std::vector<live::Notice> Workbench::close() {
    run_.finish();
    return run_.take_notices();
}

} // namespace betalife::ui
