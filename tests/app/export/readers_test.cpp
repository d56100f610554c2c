#include "app/export/video/readers.hpp"
#include "engine/formats/images/picture.hpp"
#include "engine/formats/registry.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/system.hpp"

namespace betalife::test {

TEST_CASE("a lossless JPEG opens as the same values as the PNG that it was made from") {
    register_media_readers();
    const Scratch scratch;
    Image image({40, 20}, {10, 20, 30});
    image.paste(Image({10, 5}, {250, 128, 7}), {2, 3});
    const std::string png = encode_png(image);
    REQUIRE(run({{"ffmpeg", "-i", scratch.write("a.png", png), "-c:v", "ljpeg", "-pix_fmt", "bgr24",
                  scratch.path("a.jpg")}})
                .status == 0);
    const std::string jpeg = scratch.read("a.jpg");
    for (const Point cell : {Point{0, 0}, Point{2, 3}, Point{11, 7}, Point{12, 7}})
        CHECK(read_document(jpeg).cells.at(cell) == near(read_document(png).cells.at(cell), 1e-5));
    CHECK_THROWS_WITH(read_document(jpeg.substr(0, 30)), says("cut short"));
}

TEST_CASE("a PNG that breaks the standard harmlessly still opens") {
    register_media_readers();
    const Scratch scratch;
    Image image({40, 20}, {0, 0, 0, 0});
    image.paste(Image({10, 5}, {255, 0, 0}), {2, 3});
    REQUIRE(run({{"ffmpeg", "-i", scratch.write("a.png", encode_png(image)), "-lavfi",
                  "split[a][b];[a]palettegen[p];[b][p]paletteuse", scratch.path("b.png")}})
                .status == 0);
    const std::string valid = scratch.read("b.png");
    const std::size_t palette = valid.find("PLTE") - 4;
    const std::string two_palettes = std::string(valid).insert(palette, valid.substr(palette, 12 + 3 * 256));
    for (const Point cell : {Point{0, 0}, Point{2, 3}})
        CHECK(read_document(two_palettes).cells.at(cell) == near(read_document(valid).cells.at(cell), 1e-5));
    CHECK(read_document(two_palettes).cells.summary().population > 10);
}

} // namespace betalife::test
