#include "app/ui/shell/menu_commands.hpp"

namespace betalife::ui {

namespace {

/// The commands of menu_commands() from `first` to `last`.
struct KeyGroup {
    std::string_view heading;
    MenuId first;
    MenuId last;
};

void draw_group(const Context& context, const KeyGroup& group) {
    {
        const UsingFace face(Face::bold);
        text(group.heading);
        describe_item({fmt::format("{} keys", group.heading)});
    }
    const UsingFace face(Face::small);
    for (const MenuCommand& one : std::span(&menu_command(group.first), &menu_command(group.last) + 1)) {
        if (one.label.key.empty() || !one.exists(context))
            continue;
        const std::string keys = keys_here(one.label.key);
        text(keys.substr(0, keys.find(", ")), tint::accent);
        ImGui::SameLine(px(92));
        text(one.label.name);
    }
    ImGui::Dummy({0, px(4)});
}

} // namespace

void KeysDialog::draw(const Context& context) {
    const Dialog dialog("keys", "Keys", 1000, shown_);
    if (!dialog)
        return;
    const auto close_button = [&] {
        if (button({"Close", "Close this list", "Esc"}, "Close"))
            shown_ = false;
    };
    if (narrow_window()) // where the end of the list is far down
        close_button();
    using enum MenuId;
    static const std::array<std::vector<KeyGroup>, 4> columns = {
        {{{"Run", run_or_pause, check_with_the_cpu}, {"Draw", pencil, move}},
         {{"Edit", undo, flip_top_bottom}, {"Build", advance_selection, place}},
         {{"View", flat, full_screen}},
         {{"File", new_empty_world, quit}, {"Film", record, open_the_last_take}}}};
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(5)});
    for (const auto& column : columns) {
        if (&column != columns.data() && !narrow_window())
            ImGui::SameLine(0, px(26));
        ImGui::BeginGroup();
        for (const KeyGroup& group : column)
            draw_group(context, group);
        ImGui::EndGroup();
    }
    ImGui::PopStyleVar();
    paragraph("The wheel zooms at the pointer. The right button erases, and the middle button drags the view. "
              "The arrows nudge a paste or, with Select, the selected cells; with Shift, by ten.");
    paragraph(fmt::format("betalife {} on {}", BETALIFE_VERSION, context.gpu_name), tint::faint);
    if (!narrow_window())
        close_button();
}

} // namespace betalife::ui
