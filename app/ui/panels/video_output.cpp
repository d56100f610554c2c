
#include "app/ui/shell/context.hpp"
#include "engine/os/process.hpp"

#include <fmt/chrono.h>

namespace betalife::ui {
namespace fs = std::filesystem;
ExportPanel::ExportPanel(fs::path folder) : folder_(std::move(folder)) {
    if (std::error_code unknown; !fs::is_directory(folder_, unknown))
        folder_ = fs::current_path(unknown);
}

VideoKind ExportPanel::kind() const {
    const std::vector<VideoKind> offered = video_abilities().kinds;
    return std::ranges::count(offered, kind_) > 0 ? kind_ : offered.front();
}

fs::path ExportPanel::chosen_path() const {
    constexpr std::array endings = {".mp4", ".webm", ".gif", ".mov", ".png", "-#####.png"};
    const std::string ending = endings.at(static_cast<std::size_t>(kind()));
    if (trim(name_).empty())
        return unused_name(folder_ / fmt::format("betalife-{:%Y%m%d-%H%M%S}{}", local_time(), ending));
    fs::path path = folder_ / with_home_expanded(trim(name_));
    if (std::ranges::count(endings, lowercase(path.extension().string())) == 0)
        path += ending;
    return path;
}

void ExportPanel::write_to(Context& context, const fs::path& path) const {
    if (exporting_)
        context.emit(action::Export{path});
    else
        context.emit(action::StartRecording{path});
}

void ExportPanel::start(Context& context, bool exporting) {
    const fs::path path = context.has_folders() ? chosen_path() : chosen_path().filename();
    exporting_ = exporting;
    std::error_code unknown;
    if (context.has_folders() &&
        fs::exists(video_kind(path) == VideoKind::sequence ? numbered(path, 0) : path, unknown))
        existing_ = path;
    else
        write_to(context, path);
}

void ExportPanel::toggle_recording(Context& context) {
    if (context.videos.recording())
        context.emit(action::StopRecording{});
    else
        start(context, false);
}

void ExportPanel::draw_dialog(Context& context) {
    if (const auto path = ask_before_replacing(existing_))
        write_to(context, *path);
}

} // namespace betalife::ui
