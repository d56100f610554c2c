#include "app/ui/editing.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panels.hpp"
#include "app/ui/thumbnails.hpp"
#include "app/ui/widgets.hpp"
#include "engine/io/builtins.hpp"

namespace betalife::ui {
namespace {

void library_row(Context& context, const LibraryEntry& entry) {
    const float side = px(48);
    const float stamp_width = entry.is_scene() ? 0 : px(30);
    const float width = remaining_width() - stamp_width;
    if (hit_area({entry.name,
                  entry.is_scene() ? entry.description : fmt::format("{} ({})", entry.description, entry.discoverer)},
                 {width, side}))
        context.emit(live::action::OpenBuiltin{entry.key});
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImDrawList* list = ImGui::GetWindowDrawList();
    if (ImGui::IsItemHovered())
        list->AddRectFilled(corner, ImGui::GetItemRectMax(), tint::control, px(5));
    if (const GLuint texture = context.thumbnails.texture_of(entry);
        texture != 0) // NOLINTNEXTLINE(performance-no-int-to-ptr)
        list->AddImageRounded((ImTextureID)(std::intptr_t)texture, corner, corner + ImVec2{side, side}, {0, 0}, {1, 1},
                              IM_COL32_WHITE, px(5));

    const ImVec2 words = corner + ImVec2{side + px(9), 0};
    const float room = width - side - px(10);
    draw_text(words + ImVec2{0, px(1)}, {0, 0}, entry.name == context.scene.name ? tint::accent : tint::text,
              fitted(entry.name, room));
    {
        const UsingFace face(Face::small);
        draw_text(words + ImVec2{0, px(18)}, {0, 0}, tint::quiet,
                  fitted(entry.is_scene() ? entry.description : entry.facts, room));
        draw_text(words + ImVec2{0, px(33)}, {0, 0}, tint::faint,
                  fitted(entry.is_scene() ? entry.facts : entry.discoverer, room));
    }
    if (entry.is_scene())
        return;
    ImGui::SameLine(0, 0);
    if (button({"Stamp " + entry.name, "Stamp it into this world"}, icon::stamp,
               {.size = {stamp_width, side}, .fill = 0, .ink = tint::quiet}))
        context.trying([&] { float_pattern(context, builtin_pattern(entry.key)); });
}

} // namespace

void library_panel(Context& context) {
    live_field({"Search", "By name, kind, period, speed or discoverer"}, context.state.search, remaining_width(),
               "search: gun, period 3, c/2, Gosper…");
    std::vector<const LibraryEntry*> found;
    for (const LibraryEntry& entry : library()) {
        if (entry.matches(context.state.search))
            found.push_back(&entry);
    }
    if (found.empty()) {
        paragraph("Nothing matches.");
        return;
    }
    const float row = px(48) + ImGui::GetStyle().ItemSpacing.y;
    ImGui::BeginChild("entries", {0, row * std::min(static_cast<float>(found.size()), 6.5F)});
    for (const LibraryEntry* entry : found)
        library_row(context, *entry);
    ImGui::EndChild();
}

} // namespace betalife::ui
