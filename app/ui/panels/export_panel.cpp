#include "app/ui/panels.hpp"
#include "app/ui/recording.hpp"
#include "app/ui/widgets.hpp"
#include "engine/core/text.hpp"

namespace betalife::ui {
namespace {

void resolution_row(Context& context) {
    static constexpr auto presets = std::to_array<std::pair<std::string_view, Size>>({
        {"360p", {640, 360}},
        {"720p", {1280, 720}},
        {"1080p", {1920, 1080}},
        {"4K", {3840, 2160}},
        {"Square", {1080, 1080}},
        {"Vertical", {1080, 1920}},
    });
    Size& size = context.state.settings.video.size;
    const auto* current = std::ranges::find(presets, size, &std::pair<std::string_view, Size>::second);
    row_label("Resolution");
    if (begin_dropdown({"Resolution", "The video's size, whatever the window's"},
                       current != presets.end() ? current->first : "Custom", px(84))) {
        for (const auto& [name, preset] : presets) {
            if (list_item({name, size_text(preset)}, name, preset == size))
                size = preset;
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine(0, px(4));
    if (const auto typed = text_field({"Resolution text", "Any size up to 7680x4320; odd sides are rounded up"},
                                      size_text(size), remaining_width()))
        context.trying([&] { size = VideoFormat::usable_size(parse_size(*typed)); });
}

} // namespace

void export_panel(Context& context) {
    UiState& state = context.state;
    {
        const Disabled recording(context.readout.recording.has_value());
        resolution_row(context);
        row_label("Frame rate");
        if (const auto typed = text_field({"Frame rate", "Frames a second, up to 240"},
                                          std::to_string(state.settings.video.fps), remaining_width()))
            context.trying(
                [&] { state.settings.video.fps = static_cast<int>(parse_integer(*typed, 1, VideoFormat::max_fps)); });
        row_label("File");
        live_field({"Video name", "A name or a path; leave it empty for one made from the time"}, state.video_name,
                   remaining_width(), "automatic");
    }
    const std::string& last = context.readout.last_video;
    paragraph(last.empty() ? "Videos go to " + video_folder().string() : "Last saved as " + last);
    if (!last.empty() && button({"Copy path", "Copy the last video's path"}, "Copy path"))
        context.desktop.set_clipboard(last);
}

} // namespace betalife::ui
