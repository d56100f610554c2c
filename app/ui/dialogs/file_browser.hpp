#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace betalife::ui {

struct Context;

/// A dialog in which to choose a file or a folder to open, or a name to save under. Where there are no folders, it
/// leaves opening to the system's picker, and asks only for the name of a download.
class FileBrowser {
public:
    using Chosen = void (*)(Context&, const std::filesystem::path&);

    struct Request {
        std::string title;
        Chosen chosen = nullptr;
        /// Empty to open a file. To save one, the extensions on offer; the first is added to a name that has none.
        std::vector<std::string_view> extensions;
        std::string name;
        /// True to choose the folder that is shown, in place of a file.
        bool folder = false;
    };

    void ask(Request request);
    /// Skips to the question whether to replace this file.
    void ask_to_replace(std::filesystem::path path, Chosen chosen) {
        request_.chosen = chosen;
        existing_ = std::move(path);
    }
    /// True until the user has chosen or cancelled.
    [[nodiscard]] bool busy() const { return open_ || existing_; }
    void draw(Context& context);
    /// Takes the answer of the system's picker.
    void take_picked(Context& context, const std::filesystem::path& path) const;

private:
    struct Entry {
        std::string name;
        bool folder = false;
    };

    void enter(const std::filesystem::path& folder);
    void folder_row();
    /// Returns a file that was clicked while it was already chosen.
    std::optional<std::filesystem::path> entry_list();
    void format_choice();
    void folder_buttons(Context& context);
    /// Returns true when the name is confirmed.
    bool name_row(bool saving, bool folders);
    void accept(Context& context, std::filesystem::path path);

    Request request_;
    bool open_ = false;
    bool focus_name_ = false;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::string problem_;
    std::optional<std::filesystem::path> existing_;
};

} // namespace betalife::ui
