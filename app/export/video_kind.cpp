#include "app/export/frame_sink.hpp"

#include "engine/os/files.hpp"

#include <array>

namespace betalife {
namespace fs = std::filesystem;

namespace {

/// The part of a file's name that stands for the frame number, and the fewest digits that the number gets.
struct Placeholder {
    std::size_t first = 0;
    std::size_t length = 0;
    std::size_t digits = 0;
};

std::optional<Placeholder> placeholder_in(std::string_view name) {
    if (const std::size_t last = name.rfind("##"); last != std::string_view::npos) {
        const std::size_t first = name.find_last_not_of('#', last) + 1;
        return Placeholder{first, last + 2 - first, last + 2 - first};
    }
    for (std::size_t at = name.find('%'); at != std::string_view::npos; at = name.find('%', at + 1)) {
        const std::size_t end = name.find_first_not_of("0123456789", at + 1);
        // Names such as my%20dog.png and 100%done.png are only names.
        const bool padded = end == at + 3 && name[at + 1] == '0';
        if ((padded || end == at + 1) && name[end] == 'd' &&
            (padded || end + 1 == name.size() || !is_letter(name[end + 1])))
            return Placeholder{at, end + 1 - at,
                               static_cast<std::size_t>(to_integer(name.substr(at + 1, end - at - 1)).value_or(0))};
    }
    return std::nullopt;
}

} // namespace

VideoKind video_kind(const fs::path& path) {
    constexpr std::array<std::string_view, 5> extensions = {".mp4", ".webm", ".gif", ".mov", ".png"};
    const auto found = std::ranges::find(extensions, lowercase(path.extension().string()));
    if (found == extensions.end())
        throw InputError("{}: a video's name must end in .mp4, .webm, .gif, .mov or .png", path.string());
    const auto kind = static_cast<VideoKind>(found - extensions.begin());
    return kind == VideoKind::still && names_sequence(path) ? VideoKind::sequence : kind;
}

VideoKind require_video_name(const fs::path& path) {
    const VideoKind kind = video_kind(path);
    require_writable(path);
    return kind;
}

void require_suitable(VideoKind kind, const Encoding& encoding) {
    if (kind != VideoKind::still && !encoding.format.suits_video())
        with_error_context("--resolution", [&] {
            throw InputError("{} is past the limit of {}; only a PNG still can be larger",
                             size_text(encoding.format.size), size_text(VideoFormat::largest));
        });
    if (encoding.transparent && (kind == VideoKind::mp4 || kind == VideoKind::gif))
        with_error_context("--transparent", [&] {
            throw InputError("{} cannot be partly transparent; export a MOV, a WebM or a PNG",
                             kind == VideoKind::mp4 ? "an MP4" : "a GIF");
        });
}

bool names_sequence(const fs::path& path) {
    return placeholder_in(path.filename().string()).has_value();
}

fs::path numbered(const fs::path& pattern, BigInt frame) {
    std::string name = pattern.filename().string();
    const auto [first, length, digits] = placeholder_in(name).value_or(Placeholder{});
    return pattern.parent_path() / name.replace(first, length, fmt::format("{:0{}}", frame, digits));
}

bool in_sequence(const fs::path& pattern, const fs::path& file) {
    const std::string shape = pattern.filename().string();
    const std::string name = link_target(file).filename().string();
    const std::optional<Placeholder> place = placeholder_in(shape);
    if (!place || name.size() <= shape.size() - place->length)
        return false;
    const auto frame = to_integer(name.substr(place->first, name.size() - (shape.size() - place->length)));
    return frame && same_file(numbered(pattern, *frame), file);
}

VideoFormat format_for(VideoKind kind, VideoFormat wanted) {
    if (kind < VideoKind::still)
        wanted.size = {round_up(wanted.size.width, 2), round_up(wanted.size.height, 2)};
    return wanted;
}

std::string playback_warning(VideoKind kind, VideoFormat format) {
    if (kind == VideoKind::gif && format.fps > max_gif_fps)
        return "a GIF shows at most 50 frames a second, so it leaves some out";
    // H.264 level 5.1 allows this many macroblocks in a frame, and in a second.
    const Coord macroblocks = Rect::of(format.size).in_blocks({16, 16}).size().area();
    if (kind != VideoKind::mp4 || (macroblocks <= 36'864 && static_cast<double>(macroblocks) * format.fps <= 983'040))
        return "";
    return fmt::format("{} at {} fps is above H.264 level 5.1 (2160p30), which is all that many players take",
                       size_text(format.size), frame_rate_text(format.fps));
}

} // namespace betalife
