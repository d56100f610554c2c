#include "app/ui/shell/context.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "engine/rules/registry.hpp"
#include "engine/views/still.hpp"

namespace betalife::ui {

void SurprisePage::paint_pictures(const Context& context) {
    const Palette palette = context.look().palette();
    const std::array colours = {palette.at(0.2), palette.at(0.8)};
    if (painted_ == context.explorer.surprises() && painted_colours_ == colours)
        return;
    painted_ = context.explorer.surprises();
    painted_colours_ = colours;
    pictures_.clear();
    for (const Surprise& surprise : *painted_) {
        const Image picture = paint_still(Snapshot(surprise.picture), palette, {128, 128});
        pictures_.emplace_back(picture.size(), gl::rgba8, gl::Filter::linear)
            .upload(Rect::of(picture.size()), picture.values().data());
    }
}

void SurprisePage::draw(Context& context) {
    if (const Disabled busy(context.tasks.status(TaskKind::searching).has_value());
        button({"Surprise me", "Find lively and unlike settings near the present rule. Press again for more"},
               "Surprise me", {.size = {remaining_width(), 0}, .fill = tint::accent, .ink = tint::on_accent}))
        context.emit(action::FindSurprises{});
    if (!context.explorer.surprises()) {
        paragraph(can_melt(context.rule()) && !is_melted(context.rule())
                      ? "It tries hundreds of rules near this one, and shows nine that stay lively. Lower β first for "
                        "melted ones."
                      : "It tries hundreds of settings near this one, and shows nine that stay lively.");
        return;
    }
    paint_pictures(context);
    constexpr int columns = 3;
    const float side = shared_width(columns, px(4));
    for (std::size_t index = 0; index < painted_->size(); ++index) {
        const Surprise& surprise = painted_->at(index);
        if (index % columns != 0)
            ImGui::SameLine(0, px(4));
        if (hit_area({fmt::format("Surprise {}", index + 1), surprise.changes}, {side, side}))
            context.emit(action::TryRule{surprise.rule});
        ImDrawList* list = ImGui::GetWindowDrawList();
        list->AddImageRounded(to_image(pictures_[index].id()), ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), {0, 0},
                              {1, 1}, IM_COL32_WHITE, px(4));
        if (const bool present = describe(*surprise.rule) == describe(context.rule());
            present || ImGui::IsItemHovered())
            list->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), present ? tint::accent : tint::text, px(4),
                          0, px(2));
    }
    paragraph("Click one to run it. Surprise me then looks around that one, and Undo goes back.");
}

} // namespace betalife::ui
