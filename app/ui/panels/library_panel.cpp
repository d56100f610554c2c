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

/// How a shelf's entries are opened, and read for stamping.
struct EntrySource {
    Action (*open)(const std::string& key);
    Document (*read)(const std::string& key);
    std::function<GLuint(const LibraryEntry&)> texture_of;
};

void library_row(Context& context, const LibraryEntry& entry, const EntrySource& source) {
    const float side = px(48);
    const float stamp_width = entry.is_scene ? 0 : px(30);
    const std::string help =
        entry.discoverer.empty() ? entry.description : fmt::format("{} ({})", entry.description, entry.discoverer);
    ImGui::PushID(&entry); // two files can have one name
    if (hit_area({entry.name, help.empty() ? entry.key : help}, {remaining_width() - stamp_width, side}))
        context.emit(source.open(entry.key));
    draw_entry(context, entry, ImGui::IsItemVisible() ? source.texture_of(entry) : 0);
    if (!entry.is_scene) {
        ImGui::SameLine(0, 0);
        if (button({"Stamp " + entry.name, "Stamp it into this world"}, icon::stamp,
                   {.size = {stamp_width, side}, .fill = 0, .ink = tint::quiet}))
            context.report_errors([&] { context.selection.float_pattern(context, source.read(entry.key)); });
    }
    ImGui::PopID();
}

void entry_list(Context& context, const std::vector<const LibraryEntry*>& found, const EntrySource& source) {
    if (found.empty()) {
        paragraph("Nothing matches.");
        return;
    }
    const float row = px(48) + ImGui::GetStyle().ItemSpacing.y;
    ImGui::BeginChild("entries", {0, row * std::min(static_cast<float>(found.size()), 6.5F)});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(found.size()), row);
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index)
            library_row(context, *found[index], source);
    }
    ImGui::EndChild();
}

/// Golly's folders that exist, and then the user's, each with its name.
std::vector<std::pair<std::string, std::filesystem::path>> folder_shelves(const Context& context) {
    std::vector<std::pair<std::string, std::filesystem::path>> shelves;
    for (const std::filesystem::path& folder : golly_folders("Patterns")) {
        if (std::error_code missing;
            std::filesystem::is_directory(folder, missing) && !std::filesystem::is_empty(folder, missing))
            shelves.emplace_back(folder == with_home_expanded("~/.golly/Patterns") ? "Your patterns in Golly"
                                                                                   : "Golly's patterns",
                                 folder);
    }
    for (const std::filesystem::path folder : context.preferences.settings().library_folders)
        shelves.emplace_back(folder.has_filename() ? folder.filename().string() : folder.string(), folder);
    return shelves;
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

void LibraryPanel::update() {
    if (const std::optional<std::filesystem::path> folder = std::exchange(next_folder_, {}))
        folder_ = folder->empty() ? nullptr : std::make_unique<FolderShelf>(*folder);
    if (folder_)
        folder_->update();
    thumbnails_.update();
}

void LibraryPanel::shelf_row(Context& context) {
    const std::shared_ptr<const Document> collection = context.files.collection();
    const bool of_collection = !folder_ && collection && shows_collection_;
    if (!collection && !context.has_folders())
        return;
    const std::string current = folder_ ? shelf_name_ : (of_collection ? collection->name : "Built in");
    if (!begin_dropdown({"Shelf", "What the library shows: what is built in, Golly's patterns, or a folder of yours"},
                        current, remaining_width()))
        return;
    const auto offer = [&](const std::string& name, const std::filesystem::path& folder, bool shown) {
        ImGui::PushID(folder.c_str());
        const bool chosen = list_item({"Shelf " + name, folder.native()}, name, shown);
        ImGui::PopID();
        if (chosen) {
            next_folder_ = folder;
            shelf_name_ = name;
            shows_collection_ = false;
        }
        return chosen;
    };
    offer("Built in", "", !folder_ && !of_collection);
    if (collection && offer(collection->name, "", of_collection))
        shows_collection_ = true;
    for (const auto& [name, folder] : folder_shelves(context))
        offer(name, folder, folder_ && folder_->folder() == folder);
    if (context.has_folders())
        ImGui::Separator();
    if (context.has_folders() &&
        list_item({"Add a folder…", "List its patterns here, and those of the folders in it"}, "Add a folder…")) {
        const auto add = [](Context& c, const std::filesystem::path& folder) {
            c.preferences.add_library_folder(folder.string());
            c.library_panel.next_folder_ = folder;
            c.library_panel.shelf_name_ = folder.filename().string();
        };
        context.file_browser.ask({.title = "Add a folder to the library", .chosen = add, .folder = true});
    }
    if (folder_ && std::ranges::count(context.preferences.settings().library_folders, folder_->folder().string()) > 0 &&
        list_item({"Forget this folder", "Take it off this list; its files stay"}, "Forget this folder")) {
        context.preferences.remove_library_folder(folder_->folder().string());
        next_folder_ = "";
    }
    ImGui::EndCombo();
}

void LibraryPanel::folder_list(Context& context, FolderShelf& shelf) {
    const std::optional<FolderListing>& listing = shelf.listing();
    if (!listing || listing->entries.empty()) {
        const bool failed = !shelf.problem().empty();
        paragraph(failed ? shelf.problem() : (listing ? "This folder has no pattern files." : "Reading the folder…"),
                  failed ? tint::alarm : tint::quiet);
        return;
    }
    const std::vector<const LibraryEntry*>& found = shelf.find(search_);
    entry_list(context, found,
               {[](const std::string& path) { return Action(action::Open{path}); },
                [](const std::string& path) { return pattern_in_file(path); },
                [&](const LibraryEntry& entry) { return shelf.texture_of(entry); }});
    paragraph(fmt::format("{} of {} files{}", with_thousands(std::ssize(found)),
                          with_thousands(std::ssize(listing->entries)),
                          listing->whole ? "" : "; the folder has more, which are not listed"));
}

void LibraryPanel::draw(Context& context) {
    shelf_row(context);
    live_field({"Search", folder_ ? "By name, folder or first comments" : "By name, kind, period, speed or discoverer"},
               search_, remaining_width(), "search: gun, period 3, c/2, Gosper…");
    if (folder_)
        folder_list(context, *folder_);
    else if (context.files.collection() && shows_collection_)
        collection_list(context, context.files.collection(), search_);
    else
        entry_list(context, matching_entries(library(), search_),
                   {[](const std::string& key) { return Action(action::OpenBuiltin{key}); },
                    [](const std::string& key) { return builtin_pattern(key); },
                    [this](const LibraryEntry& entry) { return thumbnails_.texture_of(entry); }});
}

} // namespace betalife::ui
