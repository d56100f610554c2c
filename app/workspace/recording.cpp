#include "app/workspace/recording.hpp"

#include "app/export/video/waveform.hpp"
#include "engine/scene/file/scene_file.hpp"

namespace betalife {

static ExportSettings settings_for(const std::filesystem::path& path, ExportSettings settings) {
    const VideoKind kind = video_kind(path);
    if (!settings.encoding.format.suits_video())
        throw InputError("a recording can be at most {}; record it smaller, and export its take",
                         size_text(VideoFormat::largest));
    settings.encoding.format = format_for(kind, settings.encoding.format);
    if (!holds_sound(kind))
        settings.audio.clear();
    if (!settings.audio.empty())
        read_waveform(settings.audio, 1);
    return settings;
}

Recording::Recording(const std::filesystem::path& path, LiveMode& mode, Provenance provenance)
    : path_(path), provenance_(std::move(provenance)), mode_(mode),
      settings_(settings_for(path, mode.scene().film.settings)), start_(mode.clock().time()),
      writer_({path, settings_.encoding, start_text(), 0, {settings_.audio}}) {
    mode.start_take();
}

// The part file's header is written before anything has happened, so it can hold only the start.
std::string Recording::start_text() const {
    constexpr std::size_t largest = std::size_t{1} << 20; // more would hold up the window as the recording begins
    if (!settings_.keep_scene || mode_.run().worlds().bytes() > largest)
        return "";
    Scene scene{mode_.run().spec_from_here(), mode_.frame().presentation, {.settings = settings_}};
    provenance_.record_in(scene);
    return embedded_text(scene, false);
}

std::optional<Scene> Recording::take() const {
    std::optional<Scene> scene = mode_.take_recorder()->scene();
    if (scene)
        provenance_.record_in(*scene);
    return scene;
}

void Recording::add(const gl::Texture& picture) {
    if (readback_.pending())
        writer_.push(readback_.take_image());
    readback_.start(picture);
    mode_.take_recorder()->add_frame(mode_.clock().phase());
    ++frames_;
    --frames_due_;
    if (!settings_.keep_scene || frames_ % std::llround(format().fps) != 0)
        return;
    if (std::optional<Scene> so_far = take())
        writer_.save_take([scene = std::move(*so_far)] { return embedded_text(scene, false); });
}

void Recording::stop() {
    if (!stopped())
        take_ = take();
    mode_.end_take();
    if (readback_.pending())
        writer_.push(readback_.take_image());
    writer_.close([take = settings_.keep_scene ? take_ : std::nullopt, with_sound = !settings_.audio.empty()] {
        return take ? embedded_text(*take, with_sound) : "";
    });
}

Recording::Result Recording::finish() {
    stop();
    return {take_, writer_.finish()};
}

} // namespace betalife
