#include "app/video/video_format.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace betalife {

Size VideoFormat::usable_size(Size wanted) {
    if (!largest.holds(wanted) && !largest.holds({wanted.height, wanted.width}))
        throw InputError("{} is past the limit of {}", size_text(wanted), size_text(largest));
    return {round_up(wanted.width, 2), round_up(wanted.height, 2)};
}

std::string VideoFormat::warning() const {
    // H.264 level 5.1 allows this many macroblocks in a frame, and in a second.
    const Coord macroblocks = Rect::of(size).in_blocks({16, 16}).size().area();
    if (macroblocks <= 36'864 && macroblocks * fps <= 983'040)
        return "";
    return fmt::format("{} at {} fps is above H.264 level 5.1 (2160p30), which is all that many players take",
                       size_text(size), fps);
}

} // namespace betalife
