#include "app/ui/bars/bars.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace betalife::ui {

void scrubber(Context& context, float width) {
    const RunStatus& run = context.status;
    const auto length = static_cast<double>(std::max<Generation>(run.latest - run.earliest, 1));
    const std::string help =
        fmt::format("The run so far, from generation {} to {}. Drag to rewind; the marks are your changes",
                    with_thousands(run.earliest), with_thousands(run.latest));
    hit_area({"Rewind", help, "Comma, Full stop"}, {width, px(14)});
    const float knob = px(5);
    const ImVec2 left = ImGui::GetItemRectMin() + ImVec2{knob, px(8)};
    const float span = width - 2 * knob;
    const auto place = [&](Generation generation) {
        return left + ImVec2{span * static_cast<float>(static_cast<double>(generation - run.earliest) / length), 0};
    };

    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    const ImVec2 half{0, px(lit ? 2 : 1)};
    ImDrawList* list = ImGui::GetWindowDrawList();
    list->AddRectFilled(left - half, left + ImVec2{span, 0} + half, tint::control);
    list->AddRectFilled(left - half, place(run.generation) + half,
                        lit || run.generation < run.latest ? tint::quiet : tint::faint);
    float last_mark = -1;
    for (const auto& change : run.changes->entries()) {
        const float x = std::round(place(change->generation).x);
        if (x != last_mark)
            list->AddRectFilled({x - 1, left.y - px(4)}, {x + 1, left.y + px(4)}, tint::accent);
        last_mark = x;
    }
    list->AddCircleFilled(place(std::min(run.heading_for, run.latest)), knob, lit ? tint::text : tint::quiet);

    const double pointed = std::clamp((ImGui::GetIO().MousePos.x - left.x) / span, 0.0F, 1.0F);
    const Generation wanted =
        std::min(run.latest, run.earliest + static_cast<Generation>(std::round(pointed * length)));
    if (ImGui::IsItemActive() && (wanted != run.heading_for || run.running))
        context.emit(action::Seek{wanted});
}

} // namespace betalife::ui
