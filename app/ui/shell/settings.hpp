#pragma once

#include "app/workspace/actions.hpp"
#include <set>

namespace betalife::ui {

/// The sections of the side bar, from top to bottom.
enum class Section : std::uint8_t { rule, world, library, look, view, measure, census, lab, exports, grow };

/// What the interface keeps from one start to the next, in settings.toml.
struct Settings {
    static constexpr int version = 2;

    VideoFormat video;
    /// The newest first.
    std::vector<std::string> recent_files;
    bool show_hint = true;
    bool show_panels = true;
    std::set<Section> open_sections = {Section::rule};

    /// Part of the name of the GPU to use; empty to leave that to the system.
    std::string gpu;
    /// True once the user has been told that the renderer is software.
    bool told_of_software = false;
    /// The folders that the user has added to the Library.
    std::vector<std::string> library_folders;
    /// The site that links were last made for.
    std::string site;

    friend bool operator==(const Settings&, const Settings&) = default;
};

std::string settings_text(const Settings& settings);
/// Throws InputError with the line and cause. A missing key keeps its default.
Settings parse_settings(std::string_view text);

/// The saved choice of GPU, which is needed before the window opens. Empty if the file cannot be read; Preferences
/// reports that.
std::string saved_gpu(const std::filesystem::path& path);

/// Owns the settings and their file.
class Preferences {
public:
    /// With an empty path, nothing is loaded or saved.
    explicit Preferences(std::filesystem::path path) : path_(std::move(path)) {}

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] bool shows(Section section) const {
        return settings_.show_panels && settings_.open_sections.contains(section);
    }

    /// Uses `given`, or else reads the file. A file that cannot be read is set aside, and an InputError says so.
    void load(const std::optional<Settings>& given);
    /// Writes the file if anything has changed.
    void save();

    void dismiss_hint() { settings_.show_hint = false; }
    void toggle_panels() { settings_.show_panels = !settings_.show_panels; }
    void toggle(Section section);
    void show_only(Section section);
    void add_recent(const std::string& path);
    void add_library_folder(const std::string& path);
    void remove_library_folder(const std::string& path) { std::erase(settings_.library_folders, path); }
    void set_site(std::string address) { settings_.site = std::move(address); }
    void set_gpu(std::string name) { settings_.gpu = std::move(name); }
    void note_told_of_software() { settings_.told_of_software = true; }
    void set_video(VideoFormat format) { settings_.video = format; }

private:
    std::filesystem::path path_;
    Settings settings_;
    Settings saved_;
};

} // namespace betalife::ui
