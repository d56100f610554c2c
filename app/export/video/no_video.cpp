// Compiled in place of this folder's other sources when BETALIFE_VIDEO is OFF, so that the program needs no FFmpeg.
#include "app/export/frame_sink.hpp"
#include "app/export/video/readers.hpp"
#include "app/export/video/waveform.hpp"
#include "engine/scene/file/library.hpp"

namespace betalife {

constexpr std::string_view no_video = "this build of betalife has no video support";

std::unique_ptr<FrameSink> open_video_file(const Destination& destination) {
    throw InputError("{}: {}; save a .png picture or sequence instead", destination.path.string(), no_video);
}

VideoAbilities video_abilities() {
    return {.kinds = {VideoKind::still, VideoKind::sequence}, .sound = false, .choice_of_encoder = false};
}

Waveform read_waveform(const std::filesystem::path& file, Seconds /*length*/, const TaskControl* /*control*/) {
    throw InputError("{}: {}, so it cannot read sound", file.string(), no_video);
}

void register_media_readers() {
    register_video_reader([](const std::string&, std::string_view) -> std::string {
        throw InputError("{}, so it cannot read the scene in a video", no_video);
    });
}

} // namespace betalife
