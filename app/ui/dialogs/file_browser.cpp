#include "app/ui/dialogs/file_browser.hpp"

#include "app/ui/shell/context.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/imgui_bridge.hpp"
#include "app/ui/widgets/widgets.hpp"

#include <fmt/format.h>

namespace betalife::ui {
namespace fs = std::filesystem;

void FileBrowser::ask(Request request) {
    request_ = std::move(request);
    open_ = true;
    focus_name_ = true;
    std::error_code unknown;
    enter(folder_.empty() ? fs::current_path(unknown) : folder_);
}

void FileBrowser::enter(const fs::path& folder) {
    std::error_code error;
    std::vector<Entry> entries;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code broken_link;
        if (std::string name = entry->path().filename().string(); !name.starts_with('.'))
            entries.push_back({std::move(name), entry->is_directory(broken_link)});
    }
    problem_ = error ? fmt::format("{}: {}", folder.string(), error.message()) : "";
    if (error)
        return;
    std::ranges::sort(entries, {}, [](const Entry& entry) { return std::pair(!entry.folder, lowercase(entry.name)); });
    entries_ = std::move(entries);
    folder_ = fs::canonical(folder, error);
}

void FileBrowser::folder_row() {
    if (button({"Up", "Go to the folder above"}, icon::up))
        enter(folder_.parent_path());
    ImGui::SameLine(0, px(4));
    if (button({"Home", "Go to your home folder"}, icon::home))
        enter(with_home_expanded("~"));
    ImGui::SameLine();
    if (const auto typed = text_field({"Folder", "Type a folder's path"}, folder_.string(), remaining_width()))
        enter(folder_ / with_home_expanded(*typed));
}

std::optional<fs::path> FileBrowser::entry_list() {
    std::optional<Entry> clicked;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, tint::well);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(8)});
    begin_padded_child(folder_, std::min(px(340), ImGui::GetIO().DisplaySize.y - px(230)));
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()));
    while (clipper.Step()) {
        for (const Entry& entry :
             std::span(entries_).subspan(clipper.DisplayStart, clipper.DisplayEnd - clipper.DisplayStart)) {
            const std::string caption = fmt::format("{}   {}", entry.folder ? icon::folder : icon::file, entry.name);
            if (list_item({entry.name}, caption, entry.name == request_.name))
                clicked = entry;
        }
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (!clicked)
        return std::nullopt;
    if (clicked->folder)
        enter(folder_ / clicked->name);
    else if (request_.name == clicked->name)
        return folder_ / clicked->name;
    else
        request_.name = clicked->name;
    return std::nullopt;
}

void FileBrowser::format_choice() {
    const std::string current = lowercase(fs::path(request_.name).extension().string());
    const bool known = std::ranges::find(request_.extensions, current) != request_.extensions.end();
    if (const auto chosen = dropdown({"Format", "The name's ending decides the format"}, request_.extensions,
                                     known ? current : request_.extensions.front(), px(90)))
        request_.name = (known ? fs::path(request_.name).replace_extension().string() : request_.name)
                            .append(request_.extensions[*chosen]);
}

void FileBrowser::folder_buttons(Context& context) {
    if (button({"Cancel", "Close without choosing", "Esc"}, "Cancel", {.size = {px(80), 0}}))
        open_ = false;
    ImGui::SameLine();
    if (button({"Choose", "Use the folder that is shown"}, "Use this folder",
               {.size = {remaining_width(), 0}, .selected = true})) {
        open_ = false;
        request_.chosen(context, folder_);
    }
    if (!problem_.empty())
        paragraph(problem_, tint::alarm);
}

void FileBrowser::accept(Context& context, fs::path path) {
    std::error_code unknown;
    if (fs::is_directory(path, unknown)) {
        enter(path);
        request_.name.clear();
        focus_name_ = true;
        return;
    }
    const bool saving = !request_.extensions.empty();
    if (saving && !path.has_extension())
        path += request_.extensions.front();
    try {
        if (saving && std::ranges::count(request_.extensions, lowercase(path.extension().string())) == 0)
            throw InputError("The name must end in one of {}", fmt::join(request_.extensions, ", "));
        if (saving)
            require_writable(path);
        else if (!fs::exists(path, unknown))
            throw InputError("There is no file {}", path.string());
    } catch (const InputError& error) {
        problem_ = error.window_text();
        focus_name_ = true;
        return;
    }
    open_ = false;
    if (saving && context.has_folders() && fs::exists(path, unknown))
        existing_ = path;
    else
        request_.chosen(context, path);
}

void FileBrowser::take_picked(Context& context, const fs::path& path) const {
    if (request_.chosen != nullptr && request_.extensions.empty())
        context.report_errors([&] { request_.chosen(context, path); });
}

bool FileBrowser::name_row(bool saving, bool folders) {
    if (std::exchange(focus_name_, false))
        ImGui::SetKeyboardFocusHere();
    const float beside = narrow_window() ? 0 : px(saving ? 274 : 176);
    bool confirmed =
        live_field({"File name", folders ? "A name in this folder, or a whole path" : "The name of the download"},
                   request_.name, remaining_width() - beside, "file name");
    if (beside > 0)
        ImGui::SameLine();
    if (saving) {
        format_choice();
        ImGui::SameLine();
    }
    if (button({"Cancel", "Close without choosing", "Esc"}, "Cancel", {.size = {px(80), 0}}))
        open_ = false;
    ImGui::SameLine();
    confirmed |=
        button({"Choose", "Use this file", "Enter"}, saving ? "Save" : "Open", {.size = {px(80), 0}, .selected = true});
    return confirmed && !request_.name.empty();
}

void FileBrowser::draw(Context& context) {
    const bool saving = !request_.extensions.empty();
    const bool folders = context.has_folders();
    if (!folders && !saving && std::exchange(open_, false))
        context.desktop.pick_file();
    // A download replaces nothing.
    if (const auto path = folders ? ask_before_replacing(existing_, "replace file") : std::exchange(existing_, {}))
        request_.chosen(context, *path);
    const Dialog dialog("files", request_.title, 620, open_);
    if (!dialog)
        return;
    std::optional<fs::path> chosen;
    if (folders) {
        folder_row();
        chosen = entry_list();
    }
    if (request_.folder) {
        folder_buttons(context);
        return;
    }
    if (name_row(saving, folders))
        chosen = folders ? folder_ / with_home_expanded(request_.name) : fs::path(request_.name).filename();
    if (chosen)
        accept(context, *chosen);
    if (!problem_.empty())
        paragraph(problem_, tint::alarm);
}

} // namespace betalife::ui
