#pragma once

#include "engine/cells/image.hpp"
#include "engine/scene/video_format.hpp"

#include <filesystem>
#include <memory>
#include <vector>

namespace betalife {

/// The sound to go with a video.
struct Soundtrack {
    /// Empty for a silent video.
    std::filesystem::path file;
    /// Where in the sound the video begins, and whether it ends with the film, for a video that is a piece of one.
    Seconds start = 0;
    bool fades_out = true;
};

/// Where and how a series of frames is saved.
struct Destination {
    std::filesystem::path path;
    Encoding encoding;
    /// The scene file to embed in the video. Empty if there is none, or if the scene is known only at the end.
    std::string scene;
    /// The number of a sequence's first picture.
    std::int64_t first_frame = 0;
    Soundtrack sound;
};

/// Writes frames to a video file or to PNG files. Errors name the file.
class FrameSink {
public:
    virtual ~FrameSink() = default;

    /// A note for the user, such as which hardware encoder was chosen; usually empty.
    [[nodiscard]] virtual std::string remark() const { return ""; }
    virtual void write(Image image) = 0;
    /// Saves a recording's take so far beside an unfinished video, in case the program is killed.
    virtual void save_take(const std::string& /*scene*/) {}
    /// Completes the file, and embeds `scene` in a video. With no frames written, throws and leaves no file. Returns a
    /// note for the user, which is usually empty.
    virtual std::string finish(const std::string& scene) = 0;
    /// Stops without touching an older file of the final name. Returns a note on where the frames so far are.
    virtual std::string keep_part() = 0;
    /// Deletes an unfinished video.
    virtual void abandon() {}
};

/// Chooses the sink by the file's extension. Throws InputError for a path that cannot be written.
std::unique_ptr<FrameSink> open_sink(const Destination& destination);

/// The sink for open_sink() to use for videos. It is defined in video/video_file.cpp, for the browser in
/// web/browser_video.cpp, and in a build without FFmpeg in video/no_video.cpp, where it throws InputError.
std::unique_ptr<FrameSink> open_video_file(const Destination& destination);

enum class VideoKind : std::uint8_t { mp4, webm, gif, mov, still, sequence };

/// What the interface offers of Export and Record. It is defined beside open_video_file().
struct VideoAbilities {
    /// The first is the default.
    std::vector<VideoKind> kinds = {VideoKind::mp4, VideoKind::webm,  VideoKind::gif,
                                    VideoKind::mov, VideoKind::still, VideoKind::sequence};
    bool recording = true;
    bool sound = true;
    bool choice_of_encoder = true;
};
VideoAbilities video_abilities();

/// The kind that the extension names. A .png name that contains ## or %04d is a sequence. Throws InputError for other
/// extensions.
VideoKind video_kind(const std::filesystem::path& path);
/// Like video_kind(), but also throws InputError if the path is not writable.
VideoKind require_video_name(const std::filesystem::path& path);

/// Throws InputError if this kind of file cannot be made so.
void require_suitable(VideoKind kind, const Encoding& encoding);
constexpr bool holds_sound(VideoKind kind) {
    return kind == VideoKind::mp4 || kind == VideoKind::webm || kind == VideoKind::mov;
}

/// True if the name has a place for numbered() to fill.
bool names_sequence(const std::filesystem::path& path);
/// The name of one frame of a sequence: the frame number replaces the last run of #, or else a %d or %04d.
std::filesystem::path numbered(const std::filesystem::path& pattern, BigInt frame);

/// True if `file` is one of the names that numbered() gives.
bool in_sequence(const std::filesystem::path& pattern, const std::filesystem::path& file);

/// The format in which this kind of file is made: a video gets even sides, which yuv420p needs.
VideoFormat format_for(VideoKind kind, VideoFormat wanted);

/// The longest scene that FFmpeg can read back from this kind of video.
constexpr std::size_t largest_scene(VideoKind kind) {
    return (kind == VideoKind::webm ? std::size_t{16} << 20 : std::size_t{256} << 20) - 1024;
}

/// A GIF counts time in hundredths of a second, and browsers stretch any frame that is shorter than two.
constexpr double max_gif_fps = 50;

/// A warning if many players would refuse such a video or if it cannot hold all frames; otherwise empty.
std::string playback_warning(VideoKind kind, VideoFormat format);

} // namespace betalife
