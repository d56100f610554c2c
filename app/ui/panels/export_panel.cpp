
#include "app/ui/shell/menu_commands.hpp"
#include "app/ui/widgets/icons.hpp"

namespace betalife::ui {
namespace {

void set(Context& context, std::string_view key, std::string_view text) {
    context.edit_film([&](Film& film) { film.settings.set(key, text); });
}

std::optional<VideoKind> kind_row(VideoKind kind) {
    static constexpr auto kinds = std::to_array<Label>({
        {"MP4", "H.264, which plays everywhere"},
        {"WebM", "VP9, for the web"},
        {"GIF", "256 colours that suit the film; keep it small and short"},
        {"Lossless MOV", "QuickTime Animation, for video editors; large"},
        {"PNG still", "The last frame"},
        {"PNG sequence", "A numbered picture for each frame"},
    });
    const std::vector<VideoKind> offered = video_abilities().kinds;
    std::vector<Label> labels(offered.size());
    std::ranges::transform(offered, labels.begin(),
                           [](VideoKind one) { return kinds.at(static_cast<std::size_t>(one)); });
    row_label("Format");
    const auto chosen = dropdown({"Format", "What kind of file is made, unless its name says"}, labels,
                                 kinds.at(static_cast<std::size_t>(kind)).name, remaining_width());
    return chosen ? std::optional(offered[*chosen]) : std::nullopt;
}

void resolution_row(Context& context, Size size) {
    const auto presets = VideoFormat::presets();
    const auto current = std::ranges::find(presets, size, &VideoFormat::Preset::size);
    row_label("Resolution");
    if (begin_dropdown({"Resolution", "The video's size, whatever the window's"},
                       current != presets.end() ? current->name : "Custom", px(84))) {
        for (const auto& [name, preset] : presets) {
            if (list_item({name, size_text(preset)}, name, preset == size))
                set(context, "resolution", name);
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine(0, px(4));
    if (const auto typed = text_field(
            {"Resolution text", "Up to 7680x4320, or 16384 a side for a still; a video's odd sides are rounded up"},
            size_text(size), remaining_width()))
        set(context, "resolution", *typed);
}

void sound_row(Context& context, const std::filesystem::path& file) {
    row_label("Sound");
    const float width = remaining_width() - (file.empty() ? 0 : px(32));
    if (button({"Sound track", "Choose a sound file for the video. It is cut to the film, with a short fade"},
               file.empty() ? "Choose…" : fitted(file.filename().string(), width - px(16)), {.size = {width, 0}}))
        context.file_browser.ask({"Choose a sound track", [](Context& c, const std::filesystem::path& path) {
                                      set(c, "audio", std::filesystem::absolute(path).string());
                                  }});
    if (file.empty())
        return;
    ImGui::SameLine(0, px(4));
    if (button({"Remove the sound", "Make the video silent"}, icon::close, {.size = {px(28), 0}, .fill = 0}))
        set(context, "audio", "");
}

void settings_rows(Context& context, std::string& name) {
    const VideoAbilities able = video_abilities();
    const ExportSettings& settings = context.scene.film.settings;
    resolution_row(context, settings.encoding.format.size);
    row_label("Frame rate");
    if (const auto typed =
            text_field({"Frame rate", "Frames a second, up to 240; 29.97 and the other broadcast rates work too"},
                       frame_rate_text(settings.encoding.format.fps), remaining_width()))
        set(context, "fps", *typed);
    row_label("Seconds");
    if (const auto typed = text_field({"Seconds", "An export's length; a recording lasts until you stop it"},
                                      fmt::format("{:.6g}", context.scene.film.length()), remaining_width()))
        set(context, "seconds", *typed);
    row_label("Quality");
    if (const auto chosen = segmented({"Video quality", "How much the file may weigh"}, ExportSettings::quality_names,
                                      static_cast<std::size_t>(settings.encoding.quality)))
        set(context, "quality", ExportSettings::quality_names.at(*chosen));
    if (able.sound || !settings.audio.empty())
        sound_row(context, settings.audio);
    row_label("Loop blend");
    if (const auto typed = text_field(
            {"Loop blend", "Makes any run loop, by dissolving this many seconds of its end into its start"},
            settings.loop_blend > 0 ? fmt::format("{:.6g}", settings.loop_blend) : "", remaining_width(), "none"))
        set(context, "loop_blend", trim(*typed).empty() ? "0" : *typed);
    for (const auto& [label, key, on] :
         {std::tuple(Label{"Seamless loop", "Export finds the period, and follows a spaceship"}, "loop", settings.loop),
          std::tuple(Label{"Transparent", "Leave the background out of a PNG, a MOV or a WebM"}, "transparent",
                     settings.encoding.transparent),
          std::tuple(Label{"Keep the scene inside",
                           "The video or still can then be opened as its scene; no local path goes in"},
                     "keep_scene", settings.keep_scene),
          std::tuple(Label{"Hardware encoder", "For an MP4, try the GPU's encoder before libx264"}, "hardware",
                     settings.encoding.hardware)}) {
        if ((able.choice_of_encoder || std::string_view(key) != "hardware") && checkbox(label, on))
            set(context, key, on ? "false" : "true");
    }
    row_label("File");
    live_field({"Video name", "A name or a path; leave it empty for one made from the time"}, name, remaining_width(),
               "automatic");
}

void progress_row(Context& context, const BackgroundTasks::Status& task) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{remaining_width() - px(76), ImGui::GetFrameHeight()};
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, tint::faded(tint::accent, 0.4F));
    // ImGui draws a sliver of progress outside the bar's rounded corners.
    ImGui::ProgressBar(task.progress * size.x < px(4) ? 0 : static_cast<float>(task.progress), size, "");
    ImGui::PopStyleColor();
    draw_text(corner + size * 0.5F, {0.5F, 0.5F}, tint::text,
              fmt::format("{:.0f}%{}", 100 * std::max(task.progress, 0.0),
                          task.left < 0 ? "" : ", " + duration_text(task.left + 0.5) + " left"));
    ImGui::SameLine();
    if (button({"Cancel export", "Stop, and leave no video"}, "Cancel", {.size = {remaining_width(), 0}}))
        context.emit(action::CancelTask{task.kind});
}

} // namespace

void ExportPanel::draw(Context& context) {
    {
        const Disabled recording(context.videos.recording() != nullptr);
        if (const std::optional<VideoKind> chosen = kind_row(kind()))
            kind_ = *chosen;
        settings_rows(context, name_);
    }
    if (const auto task = context.tasks.status(TaskKind::exporting)) {
        progress_row(context, *task);
    } else {
        const ImVec2 size{shared_width(2, px(6)), 0};
        command_button(context, MenuId::timeline, "Timeline", {.size = size}, "Export panel's timeline");
        ImGui::SameLine(0, px(6));
        command_button(context, MenuId::export_the_film, "Export", {.size = size}, "Export now");
    }
    const std::string& last = context.videos.last_path();
    const bool has_path = context.has_folders() && !last.empty();
    paragraph(has_path ? "Last saved as " + last
                       : "Videos go to " + (context.has_folders() ? folder_.string() : "your downloads"));
    if (has_path && button({"Copy path", "Copy the last video's path"}, "Copy path"))
        context.desktop.set_clipboard(last);
    if (context.videos.has_take()) {
        if (has_path)
            ImGui::SameLine();
        command_button(context, MenuId::open_the_last_take, "Open the last take");
    }
}

} // namespace betalife::ui
