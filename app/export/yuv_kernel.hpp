#pragma once

#include "engine/cells/image.hpp"

#include <array>

namespace betalife {

/// Where a frame's Y, U and V begin, and the bytes from one row to the next in each.
struct YuvPlanes {
    std::array<std::uint8_t*, 3> first;
    std::array<int, 3> stride;
};

/// Converts RGB to limited-range BT.709 YUV 4:2:0; each 2×2 block gets its mean chroma. The image's sides must be even.
/// This is several times faster than swscale, whose conversion would take half as long as encoding with x264.
void convert_to_yuv420(const Image& image, const YuvPlanes& planes);

} // namespace betalife
