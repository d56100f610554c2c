#include "app/ui/shell/settings.hpp"

#include "engine/formats/toml_file.hpp"
#include "engine/os/files.hpp"

namespace betalife::ui {

namespace {

/// How settings.toml names each Section. These are part of its format, whatever the sections come to be labelled.
constexpr auto section_keys = std::to_array<std::string_view>(
    {"Rule", "World", "Library", "Look", "3D", "Measure", "Census", "β lab", "Export", "Grow"});

} // namespace

std::string settings_text(const Settings& settings) {
    std::vector<TomlValue> sections;
    sections.reserve(settings.open_sections.size());
    for (const Section section : settings.open_sections)
        sections.emplace_back(std::string(section_keys.at(static_cast<std::size_t>(section))));
    TomlWriter file;
    file.add("version", Settings::version);
    file.add("resolution", size_text(settings.video.size));
    file.add("fps", TomlValue::from_text(frame_rate_text(settings.video.fps)));
    file.add("show_hint", settings.show_hint);
    file.add("show_panels", settings.show_panels);
    file.add("gpu", settings.gpu);
    file.add("told_of_software", settings.told_of_software);
    file.add("recent_files", std::vector<TomlValue>(settings.recent_files.begin(), settings.recent_files.end()));
    file.add("library_folders",
             std::vector<TomlValue>(settings.library_folders.begin(), settings.library_folders.end()));
    if (!settings.site.empty())
        file.add("site", settings.site);
    file.add("open_sections", sections);
    return std::move(file).text();
}

Settings parse_settings(std::string_view text) {
    TomlReader table(text);
    table.require_version("version", Settings::version);
    Settings settings;
    table.take("resolution",
               [&](const std::string& value) { settings.video.size = VideoFormat::usable_size(parse_size(value)); });
    table.take("fps", [&](const std::string& value) { settings.video.fps = parse_frame_rate(value); });
    table.take("show_hint", [&](const std::string& value) { settings.show_hint = parse_truth(value); });
    table.take("show_panels", [&](const std::string& value) { settings.show_panels = parse_truth(value); });
    table.take("gpu", [&](const std::string& value) { settings.gpu = value; });
    table.take("told_of_software", [&](const std::string& value) { settings.told_of_software = parse_truth(value); });
    table.take("recent_files", [&](const std::string& value) { settings.recent_files.push_back(value); });
    table.take("library_folders", [&](const std::string& value) { settings.library_folders.push_back(value); });
    table.take("site", [&](const std::string& value) { settings.site = value; });
    std::set<Section> sections;
    const auto add_section = [&](const std::string& key) {
        if (const auto found = std::ranges::find(section_keys, key); found != section_keys.end())
            sections.insert(static_cast<Section>(found - section_keys.begin()));
    };
    if (table.take("open_sections", add_section) > 0)
        settings.open_sections = std::move(sections);
    return settings;
}

std::string saved_gpu(const std::filesystem::path& path) try {
    return parse_settings(read_bytes(path)).gpu;
} catch (const InputError&) {
    return "";
}

void Preferences::load(const std::optional<Settings>& given) {
    if (!given)
        read_kept_file(path_, [&](std::string_view text) { saved_ = parse_settings(text); });
    settings_ = given.value_or(saved_);
}

void Preferences::save() {
    if (saved_ == settings_)
        return;
    saved_ = settings_; // first, so that a failure is reported only once
    write_kept_file(path_, settings_text(settings_));
}

void Preferences::toggle(Section section) {
    if (settings_.open_sections.erase(section) == 0)
        settings_.open_sections.insert(section);
}

void Preferences::show_only(Section section) {
    settings_.open_sections = {section};
    settings_.show_panels = true;
}

void Preferences::add_library_folder(const std::string& path) {
    if (std::ranges::count(settings_.library_folders, path) == 0)
        settings_.library_folders.push_back(path);
}

void Preferences::add_recent(const std::string& path) {
    constexpr std::size_t most = 12;
    std::vector<std::string>& recent = settings_.recent_files;
    std::erase(recent, path);
    recent.insert(recent.begin(), path);
    recent.resize(std::min(recent.size(), most));
}

} // namespace betalife::ui
