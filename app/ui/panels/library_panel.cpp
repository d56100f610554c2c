#include "app/ui/shell/context.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "engine/formats/builtins.hpp"

namespace betalife::ui {
namespace {

/// Draws an entry over the last item.
void draw_entry(const Context& context, const LibraryEntry& entry, GLuint texture) {
    const float side = ImGui::GetItemRectSize().y;
    const bool pattern = !entry.discoverer.empty();
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImDrawList* list = ImGui::GetWindowDrawList();
    if (ImGui::IsItemHovered())
        list->AddRectFilled(corner, ImGui::GetItemRectMax(), tint::control, px(5));
    if (texture != 0)
        list->AddImageRounded(to_image(texture), corner, corner + ImVec2{side, side}, {0, 0}, {1, 1}, IM_COL32_WHITE,
                              px(5));

    const ImVec2 words = corner + ImVec2{side + px(9), 0};
    const float room = ImGui::GetItemRectSize().x - side - px(10);
    draw_text(words + ImVec2{0, px(1)}, {0, 0}, entry.name == context.scene.run.name ? tint::accent : tint::text,
              fitted(entry.name, room));
    {
        const UsingFace face(Face::small);
        draw_text(words + ImVec2{0, px(18)}, {0, 0}, tint::quiet,
                  fitted(pattern ? entry.facts : entry.description, room));
        draw_text(words + ImVec2{0, px(33)}, {0, 0}, tint::faint,
                  fitted(pattern ? entry.discoverer : entry.facts, room));
    }
}

void library_row(Context& context, const LibraryEntry& entry) {
    const float side = px(48);
    const float stamp_width = entry.is_scene ? 0 : px(30);
    if (hit_area({entry.name,
                  entry.is_scene ? entry.description : fmt::format("{} ({})", entry.description, entry.discoverer)},
                 {remaining_width() - stamp_width, side}))
        context.emit(action::OpenBuiltin{entry.key});
    draw_entry(context, entry, context.library_panel.thumbnails().texture_of(entry));
    if (entry.is_scene)
        return;
    ImGui::SameLine(0, 0);
    if (button({"Stamp " + entry.name, "Stamp it into this world"}, icon::stamp,
               {.size = {stamp_width, side}, .fill = 0, .ink = tint::quiet}))
        context.report_errors([&] { context.selection.float_pattern(context, builtin_pattern(entry.key)); });
}

void collection_list(Context& context, const std::shared_ptr<const Document>& collection, std::string_view search) {
    ImGui::BeginChild("collection", {0, (px(48) + ImGui::GetStyle().ItemSpacing.y) * 6.5F});
    for (std::size_t index = 0; index < collection->entries.size(); ++index) {
        LibraryEntry entry = entry_of(collection->entries[index]);
        if (!entry.matches(search))
            continue;
        if (const ImVec2 size{remaining_width(), px(48)}; !ImGui::IsRectVisible(size)) {
            ImGui::Dummy(size);
            continue;
        }
        if (hit_area({"Entry " + entry.key, entry.name + ": " + entry.description}, {remaining_width(), px(48)}))
            context.emit(action::OpenEntry{index});
        entry.facts = entry.key + ", " + entry.facts;
        context.report_errors(
            [&] { draw_entry(context, entry, context.library_panel.thumbnails().texture_of(collection, index)); });
    }
    ImGui::EndChild();
}

} // namespace

void LibraryPanel::draw(Context& context) {
    const std::shared_ptr<const Document> collection = context.files.collection();
    if (collection) {
        const std::string name = fitted(collection->name, px(120));
        const std::array<std::string_view, 2> shelves = {"Built in", name};
        if (const auto chosen = segmented({"Shelf", "What the library shows"}, shelves, shows_collection_ ? 1 : 0))
            shows_collection_ = *chosen == 1;
    }
    live_field({"Search", "By name, kind, period, speed or discoverer"}, search_, remaining_width(),
               "search: gun, period 3, c/2, Gosper…");
    if (collection && shows_collection_) {
        collection_list(context, collection, search_);
        return;
    }
    std::vector<const LibraryEntry*> found;
    for (const LibraryEntry& entry : library()) {
        if (entry.matches(search_))
            found.push_back(&entry);
    }
    std::ranges::stable_sort(found, {}, [&](const LibraryEntry* entry) { return entry->rank(search_); });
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
