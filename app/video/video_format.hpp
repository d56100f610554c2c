#pragma once

#include "engine/core/geometry.hpp"

#include <string>

namespace betalife {

struct VideoFormat {
    static constexpr Size largest{7680, 4320};
    static constexpr int max_fps = 240;

    Size size{1920, 1080};
    int fps = 30;

    /// With even sides, which yuv420p needs. Throws InputError past the limit.
    static Size usable_size(Size wanted);
    /// Empty unless many players would refuse such a video.
    [[nodiscard]] std::string warning() const;
    friend bool operator==(VideoFormat, VideoFormat) = default;
};

} // namespace betalife
