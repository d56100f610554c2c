#include "app/ui/recording.hpp"

#include "app/ui/dialog.hpp"
#include "engine/core/text.hpp"
#include "engine/io/files.hpp"

#include <fmt/chrono.h>

namespace betalife::ui {
namespace fs = std::filesystem;
namespace {

fs::path chosen_video_path(const UiState& state) {
    if (trim(state.video_name).empty())
        return unused_name(video_folder() /
                           fmt::format("betalife-{:%Y%m%d-%H%M%S}.mp4", fmt::localtime(std::time(nullptr))));
    fs::path path = video_folder() / with_home_expanded(trim(state.video_name));
    if (lowercase(path.extension().string()) != ".mp4")
        path += ".mp4";
    return path;
}

} // namespace

fs::path video_folder() {
    std::error_code unknown;
    const fs::path videos = with_home_expanded("~/Videos");
    return fs::is_directory(videos, unknown) ? videos : fs::current_path(unknown);
}

void toggle_recording(Context& context) {
    if (context.readout.recording) {
        context.emit(live::action::StopRecording{});
        return;
    }
    const fs::path path = chosen_video_path(context.state);
    std::error_code unknown;
    if (fs::exists(path, unknown))
        context.state.contested_video = path;
    else
        context.emit(live::action::StartRecording{path, context.state.settings.video});
}

void overwrite_dialog(Context& context) {
    if (const auto path = ask_before_replacing(context.state.contested_video))
        context.emit(live::action::StartRecording{*path, context.state.settings.video});
}

} // namespace betalife::ui
