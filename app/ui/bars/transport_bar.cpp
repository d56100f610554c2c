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
              power > 0 ? fmt::format("2^{} ×", power) : (width < px(100) ? "" : "speed"));
    draw_text(corner + ImVec2{width - px(6), 0}, {1, 0}, tint::text,
              speed == infinity ? "unlimited" : fmt::format("{:.{}g} / s", speed, speed < 100 ? 3 : 6));
}

/// A square one has only its icon.
void record_button(Context& context, ImVec2 size) {
    if (!menu_command(MenuId::record).shown(context))
        return;
    const Recording* recording = context.videos.recording();
    const UsingFace face(Face::bold);
    if (size.x == size.y) {
        const Disabled waiting(recording != nullptr && recording->stopped());
        command_button(context, MenuId::record, recording ? icon::stop : icon::record,
                       {.size = size,
                        .fill = recording ? tint::alarm : tint::control,
                        .ink = recording ? tint::on_accent : tint::alarm});
    } else if (!recording) {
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

/// Places controls from left to right, in the middle of a row of the present window.
struct ControlRow {
    float top;
    float height;
    float x = px(14);

    ImVec2 place(float width, float item_height, float gap) {
        ImGui::SetCursorPos({x, top + std::round((height - item_height) / 2)});
        x += width + gap;
        return {width, item_height};
    }
};

void play_button(Context& context, ImVec2 size) {
    command_button(context, MenuId::run_or_pause, context.status.running ? icon::pause : icon::play,
                   {.size = size, .selected = true});
}

void one_row(Context& context, Rect area) {
    const bool tight = static_cast<float>(area.width) < px(1100);
    const bool cramped = static_cast<float>(area.width) < px(780); // as on a small phone that lies on its side
    ControlRow row{px(12), static_cast<float>(area.height) - px(12)};
    const float side = px(tight ? 30 : 36);
    command_button(context, MenuId::reset, icon::rewind, {.size = row.place(side, side, px(4))});
    if (!cramped)
        command_button(context, MenuId::step_back, icon::step_back, {.size = row.place(side, side, px(4))});
    play_button(context, row.place(side * 4 / 3, side, px(4)));
    command_button(context, MenuId::step, icon::step, {.size = row.place(side, side, px(12))});
    command_button(context, MenuId::new_soup, icon::shuffle, {.size = row.place(side, side, px(14))});
    const float gap = px(tight ? 14 : 24);
    speed_control(context, row.place(px(cramped ? 80 : (tight ? 104 : 140)), px(40), gap).x);

    const float record_width = cramped ? side : px(104);
    const float slider_width = static_cast<float>(area.width) - row.x - side - px(6) - record_width - gap - px(14);
    row.place(slider_width, row.height, gap);
    beta_slider(context, slider_width, row.height);
    command_button(context, MenuId::timeline, icon::film, {.size = row.place(side, side, px(6))});
    record_button(context, row.place(record_width, side, 0));
}

void two_rows(Context& context, Rect area) {
    const float width = static_cast<float>(area.width) - px(28);
    ControlRow upper{px(12), px(64)};
    upper.place(width, upper.height, 0);
    beta_slider(context, width, upper.height);

    ControlRow row{px(78), px(42)};
    const float side = px(width < px(350) ? 30 : 34);
    const float gap = px(4);
    command_button(context, MenuId::reset, icon::rewind, {.size = row.place(side, side, gap)});
    play_button(context, row.place(side * 4 / 3, side, gap));
    command_button(context, MenuId::step, icon::step, {.size = row.place(side, side, gap)});
    command_button(context, MenuId::new_soup, icon::shuffle, {.size = row.place(side, side, gap)});
    speed_control(context, row.place(px(14) + width - row.x - 3 * (side + gap), px(40), gap).x);
    command_button(context, MenuId::side_panels, icon::panels, {.size = row.place(side, side, gap)});
    command_button(context, MenuId::timeline, icon::film, {.size = row.place(side, side, gap)});
    record_button(context, row.place(side, side, 0));
}

constexpr ImGuiWindowFlags unscrolled = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

} // namespace

void transport_bar(Context& context, Rect area) {
    const Pane pane("transport", area, {px(14), 0}, unscrolled);
    if (!context.status.playhead)
        scrubber(context, remaining_width());
    (narrow_window() ? two_rows : one_row)(context, area);
}

void embedded_bar(Context& context, Rect area) {
    const Pane pane("transport", area, {px(14), 0}, unscrolled);
    ControlRow row{0, static_cast<float>(area.height)};
    play_button(context, row.place(px(44), px(36), px(12)));
    const float width = static_cast<float>(area.width) - row.x - px(14);
    row.place(width, row.height, 0);
    beta_slider(context, width, row.height);
    if (context.status.can_undo) { // the reader has stepped in, and may have melted the pattern away
        const Pane floating("start again", Rect::at(to_point({px(10), px(10)}), {}), {px(4), px(4)});
        command_button(context, MenuId::reset, fmt::format("{}  Start again", icon::rewind), {.fill = 0});
    }
}

} // namespace betalife::ui
