#include "app/ui/bars/bars.hpp"
#include "app/ui/shell/menu_commands.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/parameter_controls.hpp"

namespace betalife::ui {
namespace {

/// The last part of the track is "unlimited".
void speed_control(Context& context, float width) {
    constexpr double limited = 0.92;
    const Parameter& parameter = declaration(context.rule(), speed_id);
    const double speed = context.scene.presentation.speed;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos(corner + ImVec2{0, px(14)});
    const double position =
        speed == infinity ? 1 : limited * std::min(1.0, position_of(speed, parameter.slider, parameter.scale));
    if (const auto moved = slider({parameter.label, parameter.help, "+ and -"}, position, width)) {
        const double value = value_at(std::min(*moved / limited, 1.0), parameter.slider, parameter.scale);
        const double chosen = *moved > (1 + limited) / 2 ? infinity : std::round(value);
        if (chosen != speed)
            context.command(command::SetParameter{speed_id, chosen});
    }
    const UsingFace face(Face::small);
    const int power = context.scene.presentation.step_power;
    draw_text(corner + ImVec2{px(6), 0}, {0, 0}, power > 0 ? tint::accent : tint::quiet,
              power > 0 ? fmt::format("2^{} ×", power) : "speed");
    draw_text(corner + ImVec2{width - px(6), 0}, {1, 0}, tint::text,
              speed == infinity ? "unlimited" : fmt::format("{:.{}g} / s", speed, speed < 100 ? 3 : 6));
}

void record_button(Context& context, ImVec2 size) {
    const Recording* recording = context.videos.recording();
    const UsingFace face(Face::bold);
    if (!recording) {
        command_button(context, MenuId::record, "      Record", {.size = size});
        draw_text(ImGui::GetItemRectMin() + ImVec2{px(22), size.y / 2}, {0.5F, 0.5F}, tint::alarm, icon::record);
    } else if (recording->stopped()) {
        const Disabled waiting(true);
        command_button(context, MenuId::record, "Saving…", {.size = size});
    } else {
        command_button(context, MenuId::record, fmt::format("{}   {}", icon::stop, duration_text(recording->length())),
                       {.size = size, .fill = tint::alarm, .ink = tint::on_accent});
    }
}

} // namespace

void transport_bar(Context& context, Rect area) {
    const Pane pane("transport", area, {px(14), 0}, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    if (!context.status.playhead)
        scrubber(context, remaining_width());
    const float top = px(12);
    const float height = static_cast<float>(area.height) - top;
    const bool narrow = static_cast<float>(area.width) < px(1100);
    float x = px(14);
    const auto place = [&](float width, float item_height, float gap) {
        ImGui::SetCursorPos({x, top + std::round((height - item_height) / 2)});
        x += width + gap;
        return ImVec2{width, item_height};
    };
    const float side = px(narrow ? 30 : 36);
    command_button(context, MenuId::reset, icon::rewind, {.size = place(side, side, px(4))});
    command_button(context, MenuId::step_back, icon::step_back, {.size = place(side, side, px(4))});
    command_button(context, MenuId::run_or_pause, context.status.running ? icon::pause : icon::play,
                   {.size = place(side * 4 / 3, side, px(4)), .selected = true});
    command_button(context, MenuId::step, icon::step, {.size = place(side, side, px(12))});
    command_button(context, MenuId::new_soup, icon::shuffle, {.size = place(side, side, px(14))});
    speed_control(context, place(px(narrow ? 104 : 140), px(40), px(narrow ? 14 : 24)).x);

    const float record_width = px(104);
    const float gap = px(narrow ? 14 : 24);
    const float slider_width = static_cast<float>(area.width) - x - side - px(6) - record_width - gap - px(14);
    place(slider_width, height, gap);
    beta_slider(context, slider_width, height);
    command_button(context, MenuId::timeline, icon::film, {.size = place(side, side, px(6))});
    record_button(context, place(record_width, side, 0));
}

} // namespace betalife::ui
