#include "app/export/yuv_kernel.hpp"
#include "engine/base/random.hpp"
#include "tests/support/simd.hpp"

namespace betalife::test {
namespace {

/// Random rows, of which many repeat one of the last two, exactly or but for one pixel.
Image with_repeated_rows(Random& random, Size size) {
    const auto level = [&] { return static_cast<std::uint8_t>(random.next()); };
    Image image(size);
    for (Coord y = 0; y < size.height; ++y) {
        if (y < 2 || random.fraction() < 0.15)
            std::ranges::generate(image.row(y), [&] { return Pixel{level(), level(), level()}; });
        else
            std::ranges::copy(image.row(y - random.between(1, 2)), image.row(y).begin());
        if (random.fraction() < 0.15)
            image(random.fraction() < 0.5 ? 0 : size.width - 1, y) = {level(), level(), level()};
    }
    return image;
}

/// The greatest difference between the converted picture and BT.709's formulas, in levels.
double worst_yuv_error(const Image& image) {
    const int stride = static_cast<int>(image.width()) + 5;
    std::array planes = {Grid<std::uint8_t>({stride, image.height()}), Grid<std::uint8_t>({stride, image.height()}),
                         Grid<std::uint8_t>({stride, image.height()})};
    convert_to_yuv420(image, {{&planes[0](0, 0), &planes[1](0, 0), &planes[2](0, 0)}, {stride, stride, stride}});
    double worst = 0;
    for (Coord y = 0; y < image.height(); y += 2) {
        for (Coord x = 0; x < image.width(); x += 2) {
            double u = 128;
            double v = 128;
            for (const Point at : {Point{x, y}, {x + 1, y}, {x, y + 1}, {x + 1, y + 1}}) {
                const Pixel pixel = image(at.x, at.y);
                const double luma = 0.2126 * pixel.red + 0.7152 * pixel.green + 0.0722 * pixel.blue;
                worst = std::max(worst, std::abs(planes[0](at.x, at.y) - (16 + luma * 219 / 255)));
                u += (pixel.blue - luma) / 1.8556 * 224 / 255 / 4;
                v += (pixel.red - luma) / 1.5748 * 224 / 255 / 4;
            }
            worst = std::max({worst, std::abs(planes[1](x / 2, y / 2) - u), std::abs(planes[2](x / 2, y / 2) - v)});
        }
    }
    return worst;
}

} // namespace

TEST_CASE("a frame's YUV follows BT.709, also where its rows repeat") {
    Random random(7);
    on_each_simd_target([&] {
        for (int trial = 0; trial < 20; ++trial)
            CHECK(worst_yuv_error(with_repeated_rows(random, {2 * random.between(1, 70), 60})) < 0.52);
    });
}

} // namespace betalife::test
