#include "app/export/yuv_kernel.hpp"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "app/export/yuv_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace betalife::HWY_NAMESPACE {

// Plain loops, which the compiler vectorises for each instruction set. The weights are 16.16 fixed point.

HWY_INLINE std::uint32_t bits_of(const Pixel* pixel) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, pixel, sizeof(bits));
    return bits;
}

void luma_row(const Pixel* HWY_RESTRICT pixels, std::uint8_t* HWY_RESTRICT luma, Coord width) {
    for (Coord x = 0; x < width; ++x) {
        const std::uint32_t bits = bits_of(pixels + x);
        luma[x] = static_cast<std::uint8_t>(
            (11966 * (bits & 255) + 40254 * (bits >> 8 & 255) + 4064 * (bits >> 16 & 255) + (33 << 15)) >> 16);
    }
}

void chroma_row(const Pixel* HWY_RESTRICT upper, const Pixel* HWY_RESTRICT lower, std::uint8_t* HWY_RESTRICT u,
                std::uint8_t* HWY_RESTRICT v, Coord width) {
    for (Coord x = 0; x < width; ++x) {
        const auto sum = [&](std::uint32_t mask) HWY_ATTR {
            return (bits_of(upper + 2 * x) & mask) + (bits_of(upper + 2 * x + 1) & mask) +
                   (bits_of(lower + 2 * x) & mask) + (bits_of(lower + 2 * x + 1) & mask);
        };
        const std::uint32_t red = sum(0xFF00FF) & 0xFFFF;
        const std::uint32_t green = sum(0xFF00) >> 8;
        const std::uint32_t blue = sum(0xFF00FF) >> 16;
        u[x] = static_cast<std::uint8_t>(((257 << 17) + 28784 * blue - 6596 * red - 22188 * green) >> 18);
        v[x] = static_cast<std::uint8_t>(((257 << 17) + 28784 * red - 26145 * green - 2639 * blue) >> 18);
    }
}

void yuv_rows(const Image& image, const YuvPlanes& planes) {
    const auto row = [&](int plane, Coord y) HWY_ATTR { return planes.first.at(plane) + y * planes.stride.at(plane); };
    for (Coord y = 0; y < image.height(); y += 2) {
        // Rows often repeat, in empty space and within large cells.
        if (y > 0 && std::memcmp(&image(0, y), &image(0, y - 2), 2 * image.row(y).size_bytes()) == 0) {
            for (const Coord line : {y, y + 1})
                std::memcpy(row(0, line), row(0, line - 2), image.width());
            for (const int plane : {1, 2})
                std::memcpy(row(plane, y / 2), row(plane, y / 2 - 1), image.width() / 2);
            continue;
        }
        luma_row(&image(0, y), row(0, y), image.width());
        luma_row(&image(0, y + 1), row(0, y + 1), image.width());
        chroma_row(&image(0, y), &image(0, y + 1), row(1, y / 2), row(2, y / 2), image.width() / 2);
    }
}

} // namespace betalife::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace betalife {

HWY_EXPORT(yuv_rows);

void convert_to_yuv420(const Image& image, const YuvPlanes& planes) {
    HWY_DYNAMIC_DISPATCH(yuv_rows)(image, planes);
}

} // namespace betalife
#endif
