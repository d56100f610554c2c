#include "app/ui/bars/bars.hpp"
#include "app/ui/shell/menu_commands.hpp"
#include "app/ui/widgets/icons.hpp"
#include "engine/rules/registry.hpp"

namespace betalife::ui {
namespace {

/// Where the next box goes. Boxes stack upwards, or else downwards from the top of a band.
struct Stack {
    Point at;
    bool upwards = true;
    /// For the words of a message.
    float width = 0;

    [[nodiscard]] ImVec2 anchor() const { return {0.5F, upwards ? 1.0F : 0.0F}; }
    /// Moves past the present window.
    void advance() { at.y += (upwards ? -1 : 1) * std::lround(ImGui::GetWindowHeight() + px(8)); }
};

/// Returns true when the box is dismissed.
bool message_box(const char* name, Stack& stack, std::string_view words, bool problem) {
    const Pane pane(name, Rect::at(stack.at, {}), {px(14), px(6)}, 0, stack.anchor());
    ImGui::AlignTextToFramePadding();
    if (problem) {
        text(icon::warning, tint::alarm);
        ImGui::SameLine();
    }
    ImGui::PushTextWrapPos(stack.width);
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::SameLine();
    stack.advance();
    return button({fmt::format("Dismiss {}", name), "Dismiss"}, icon::close,
                  {.size = {px(24), 0}, .fill = 0, .ink = tint::quiet});
}

/// While `progress` is negative, and so unknown, a short piece slides to and fro.
void progress_bar(double progress, float width) {
    constexpr float piece = 0.25F;
    const float from = progress < 0 ? (1 - piece) * static_cast<float>(1 - std::cos(3 * ImGui::GetTime())) / 2 : 0;
    const float to = progress < 0 ? from + piece : static_cast<float>(std::min(progress, 1.0));
    const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2{0, ImGui::GetFrameHeight() / 2 - px(3)};
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(corner, corner + ImVec2{width, px(6)}, tint::control, px(3));
    if (to > from)
        canvas.AddRectFilled(corner + ImVec2{from * width, 0}, corner + ImVec2{to * width, px(6)}, tint::accent, px(3));
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
}

/// The box has room for all its parts from the start, so that Cancel stays in place while the task goes on.
void task_box(Context& context, const BackgroundTasks::Status& task, Stack& stack) {
    constexpr std::array names = {"Opening",  "Saving",   "Identifying", "Sweeping",  "Growing",
                                  "Settling", "Counting", "Mapping",     "Searching", "Exporting"};
    const std::string name = names.at(static_cast<std::size_t>(task.kind));
    const bool narrow = stack.width < px(400);
    const Pane pane(name.c_str(), Rect::at(stack.at, {}), {px(14), px(8)}, 0, stack.anchor());
    ImGui::AlignTextToFramePadding();
    text(name + "…");
    ImGui::SameLine();
    progress_bar(task.progress, px(narrow ? 90 : 180));
    if (!narrow) {
        ImGui::SameLine();
        const ImVec2 room{text_size("00:00:00 left").x, ImGui::GetFrameHeight()};
        if (task.left >= 0)
            draw_text(ImGui::GetCursorScreenPos() + room * 0.5F, {0.5F, 0.5F}, tint::quiet,
                      fitted(duration_text(task.left + 0.5) + " left", room.x));
        ImGui::Dummy(room);
    }
    if (task.cancellable) {
        ImGui::SameLine();
        if (button({"Cancel " + name, "Stop this"},
                   task.kind == TaskKind::growing || task.kind == TaskKind::counting ? "Stop" : "Cancel"))
            context.emit(action::CancelTask{task.kind});
    }
    stack.advance();
}

} // namespace

void messages(Context& context, const Layout& layout) {
    const Rect area = layout.messages;
    const bool floating = area == layout.canvas;
    const bool captioned =
        floating && (!context.scene.run.comparison.compared.empty() || context.scene.run.comparison.divergence);
    const bool upwards = floating || area == layout.side;
    const Coord y = upwards ? area.bottom() - std::lround(px(12)) - (captioned ? area.height / 15 : 0)
                            : area.y + std::lround(px(8));
    Stack stack{
        {area.centre().x, y}, upwards, std::min(px(760), static_cast<float>(area.width) - px(floating ? 80 : 64))};
    const std::string_view hint =
        is_melted(context.rule())
            ? (same_definition(context.rule(), *default_rule())
                   ? "This is Conway's Life, melted. Drag β to the right and it freezes into the rule you know."
                   : "This rule is melted. Drag β to the right and it freezes into single cells.")
            : "Drag β to the left to melt this rule into a continuous one.";
    const std::optional<Melting> melting = context.rule().melting();
    if (context.preferences.settings().show_hint && !layout.is_embedded() && !context.status.playhead && melting &&
        melting->refusal.empty() && floating && message_box("hint", stack, hint, false))
        context.preferences.dismiss_hint();
    for (const BackgroundTasks::Status& task : context.tasks.statuses())
        task_box(context, task, stack);
    for (std::size_t index = context.toasts.all().size(); index-- > 0;) {
        const Notice& notice = context.toasts.all()[index].notice;
        if (message_box(fmt::format("message {}", index).c_str(), stack, notice.text,
                        notice.kind == Notice::Kind::problem))
            context.toasts.dismiss(index);
    }
}

} // namespace betalife::ui
