#include "engine/analysis/compare.hpp"
#include "engine/base/base64.hpp"
#include "engine/formats/images/picture.hpp"
#include "engine/formats/registry.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/system.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

/// A 40×20 picture with a 10×5 mark at (2, 3).
std::string marked_png(Pixel background, Pixel mark) {
    Image image({40, 20}, background);
    image.paste(Image({10, 5}, mark), {2, 3});
    return encode_png(image);
}

/// A white mark, as the ffmpeg program saves it with these options.
std::string converted_mark(const std::string& name, const std::vector<std::string>& options,
                           Pixel background = {0, 0, 0}) {
    const Scratch scratch;
    Launch launch{{"ffmpeg", "-i", scratch.write("source.png", marked_png(background, {255, 255, 255}))}};
    launch.arguments.insert(launch.arguments.end(), options.begin(), options.end());
    launch.arguments.push_back(scratch.path(name));
    REQUIRE(run(launch).status == 0);
    return scratch.read(name);
}

Field thresholded(std::string_view picture) {
    return read_document(picture).cells.converted(CellType::discrete()).read();
}

} // namespace

TEST_CASE("what stands out from a picture's background is alive") {
    constexpr Pixel black{0, 0, 0};
    constexpr Pixel white{255, 255, 255};
    const auto [background, mark] =
        GENERATE_COPY(std::pair{black, white}, std::pair{Pixel{244, 244, 244}, black}, std::pair{white, black},
                      std::pair{Pixel{255, 255, 255, 0}, black}, std::pair{Pixel{0, 0, 0, 0}, white});
    const std::string png = marked_png(background, mark);
    const CellSummary summary = start_state(scene_of(png).run).cells.read().summary();
    CHECK(summary.population == 50);
    CHECK((summary.box == Rect{2, 3, 10, 5}));
    CHECK(start_state(scene_of(png, {.invert = true}).run).cells.summary().population > 700);
}

TEST_CASE("greys become values under a continuous rule, and are scaled to a grid") {
    const std::string png = marked_png({51, 51, 51}, {204, 204, 204});
    const Field cells =
        start_state(scene_of(png, {.settings = {{"", "beta", "20"}}, .grid = Size{80, 80}}).run).cells.read();
    CHECK((cells.size() == Size{80, 40}));
    CHECK(cells.get({0, 0}) == near(0.2, 1e-5));
    CHECK(cells.get({10, 10}) == near(0.8, 1e-5));
    CHECK_THROWS_WITH(read_document(png.substr(0, png.size() / 2)), says("cut short"));
}

TEST_CASE("a PNG of any colour type and depth opens, interlaced or not") {
    const auto* pixels =
        GENERATE("monob", "gray", "gray16be", "ya8", "ya16be", "pal8", "rgb24", "rgba", "rgb48be", "rgba64be");
    const auto* interlacing = GENERATE("-ildct", "+ildct");
    INFO(pixels << interlacing);
    const CellSummary summary =
        thresholded(converted_mark("a.png", {"-pix_fmt", pixels, "-flags", interlacing}, {0, 0, 0, 0})).summary();
    CHECK(summary.population == 50);
    CHECK((summary.box == Rect{2, 3, 10, 5}));
}

TEST_CASE("a PNG's tRNS chunk makes one grey transparent") {
    // Four 4-bit greys in a row: 5, 15, 5 and 15, of which 5 is transparent.
    const Snapshot cells = read_document(from_base64("iVBORw0KGgoAAAANSUhEUgAAAAQAAAABBAAAAAAZp70QAAAAAnRSTlMABQb5ObcAA"
                                                     "AALSURBVHicY4iPBwABIAC/rhvjpgAAAABJRU5ErkJggg=="))
                               .cells;
    CHECK(cells.at({0, 0}) == 0);
    CHECK(cells.at({1, 0}) == 1);
}

TEST_CASE("a JPEG is turned upright as its camera says") {
    using namespace std::string_literals;
    std::string exif = "\xFF\xE1\0\x22"
                       "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0"s;
    const auto [orientation, mark] = GENERATE(table<int, Rect>({{1, {2, 3, 10, 5}},
                                                                {2, {28, 3, 10, 5}},
                                                                {3, {28, 12, 10, 5}},
                                                                {4, {2, 12, 10, 5}},
                                                                {5, {3, 2, 5, 10}},
                                                                {6, {12, 2, 5, 10}},
                                                                {7, {12, 28, 5, 10}},
                                                                {8, {3, 28, 5, 10}}}));
    exif[exif.find('?')] = static_cast<char>(orientation);
    const Field cells = thresholded(converted_mark("a.jpg", {"-q:v", "1"}).insert(2, exif));
    CHECK((cells.size() == (orientation < 5 ? Size{40, 20} : Size{20, 40})));
    CHECK((cells.summary().box == mark));
}

TEST_CASE("a damaged or oversized picture is refused") {
    using namespace std::string_view_literals;
    std::string png = marked_png({0, 0, 0}, {255, 255, 255});
    png[png.find("IDAT") + 12] ^= 1;
    CHECK_THROWS_WITH(read_document(png), says("damaged"));
    // A header for 60000×60000 pixels, with no data.
    CHECK_THROWS_WITH(
        read_document(
            "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\xEA\x60\0\0\xEA\x60\x08\0\0\0\0\xA5\xB9\x2A\x9E\0\0\0\0IDAT"sv),
        says("limit of 2^26"));

    std::string jpeg = converted_mark("a.jpg", {"-q:v", "1"});
    CHECK_THROWS_AS(read_document(jpeg.substr(0, 30)), InputError);
    CHECK_THROWS_WITH(read_document(jpeg.substr(0, jpeg.size() - 20)), says("cut short"));
    CHECK(thresholded(jpeg.substr(0, jpeg.size() - 2)).summary().population == 50); // lacks only its end marker
    jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\xEA\x60\xEA\x60");
    CHECK_THROWS_WITH(read_document(jpeg), says("limit of 2^26"));
}

TEST_CASE("a saved PNG opens as the same cells") {
    Random random(24);
    for (int trial = 0; trial < 40; ++trial) {
        const bool continuous = trial % 2 == 0;
        const WorldState state =
            random_world(random, continuous ? melted("Life", 9) : default_rule(), awkward_size(random, 40));
        StringOutput saved;
        write_state(state, format_for_extension(".png"), saved);
        const Scene scene = scene_of(saved.text, {.settings = {{"", "beta", continuous ? "9" : "inf"}}});
        REQUIRE(compare(start_state(scene.run), state, 0).max_error <= (continuous ? 1e-5 : 0));
    }
    CHECK(picture_of(read_document(read_bytes(FIXTURES "/gliders/saved-1.png")).cells) == ".o./..o/ooo");
}

} // namespace betalife::test
