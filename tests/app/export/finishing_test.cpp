#include "app/export/video/readers.hpp"
#include "app/export/video/waveform.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exports.hpp"
#include "tests/support/pictures.hpp"

#include <numeric>

namespace betalife::test {
namespace {

double contrast_of(const Image& image) {
    const std::span<const Pixel> pixels = image.values();
    const auto mean = [&](auto term) {
        return std::transform_reduce(pixels.begin(), pixels.end(), 0.0, std::plus(), term) /
               static_cast<double>(pixels.size());
    };
    const double level = mean([](Pixel pixel) { return pixel.red; });
    return std::sqrt(mean([&](Pixel pixel) { return (pixel.red - level) * (pixel.red - level); }));
}

Scene foam(const std::string& seconds, std::vector<SceneSpec::Setting> settings = {},
           std::vector<SceneSpec::Setting> exports = {}) {
    settings.insert(settings.begin(), {"", "beta", "30"});
    exports.insert(exports.begin(), {{"", "resolution", "160x90"}, {"", "seconds", seconds}});
    return soup_scene({.settings = settings, .exports = exports, .grid = Size{32, 18}}, wide_picture);
}

std::string tone(const Scratch& scratch, const std::string& name, const char* seconds) {
    REQUIRE(run({{"ffmpeg", "-v", "error", "-f", "lavfi", "-i", "aevalsrc=0.5*sin(2765*t)", "-t", seconds,
                  "file:" + scratch.path(name)}})
                .status == 0);
    return scratch.path(name);
}

/// A video's or a picture's first frame, with its alpha.
Image with_alpha(const std::string& path, Size size) {
    std::vector<std::string> command = {"ffmpeg", "-v",       "error", "-i", path,       "-frames:v",
                                        "1",      "-pix_fmt", "rgba",  "-f", "rawvideo", "-"};
    if (path.ends_with(".webm")) // FFmpeg's own decoder drops the alpha
        command.insert(command.begin() + 1, {"-c:v", "libvpx-vp9"});
    const std::string bytes = run({command}).out;
    Image image(size);
    REQUIRE(bytes.size() == image.values().size_bytes());
    std::ranges::copy(bytes, &image(0, 0).red);
    return image;
}

} // namespace

TEST_CASE("eased foam keeps its contrast, is reported, and can be rendered in pieces") {
    const Scratch scratch;
    TestListener listener;
    export_film({foam("2"), scratch.path("calm.mov"), {}}, device(), gpu_world, listener);
    const std::vector<Image> calm = decode_video(scratch.path("calm.mov"));
    const std::vector<Image> raw = exported(foam("2", {{"", "reduce_flashing", "false"}}), scratch.path("raw.mov"));
    CHECK(listener.reduced > 1.5);
    for (std::size_t frame = 20; frame < calm.size(); ++frame) {
        REQUIRE(contrast_of(calm[frame]) > 0.75 * contrast_of(raw[frame]));
        REQUIRE(mean_difference(calm[frame], calm[frame - 1]) < 0.25 * mean_difference(raw[frame], raw[frame - 1]));
    }
    CHECK((exported(foam("2"), scratch.path("piece.mov"), {50, 52}).back() == calm[51]));
    CHECK((exported(foam("2"), scratch.path("still.png")).back() == raw.back()));
}

TEST_CASE("a slow blinker is never eased, however large it is") {
    const Scratch scratch;
    Scene scene = brief(
        "blinker", "3",
        {.settings = {{"", "speed", GENERATE("1", "3", "4")}, {"", "zoom", "270"}}, .exports = {{"", "fps", "30"}}});
    const std::vector<Image> reduced = exported(scene, scratch.path("a.mov"));
    scene.presentation.look.reduce_flashing = false;
    CHECK((reduced == exported(scene, scratch.path("b.mov"))));
}

TEST_CASE("a blended loop runs on through its seam, and keeps its later frames") {
    const Scratch scratch;
    const std::vector<SceneSpec::Setting> slow = {{"", "dt", "0.1"}, {"", "reduce_flashing", "false"}};
    const std::vector<Image> plain = exported(foam("3", slow), scratch.path("plain.mov"));
    const Scene looped = foam("2", slow, {{"", "loop_blend", "1"}});
    const std::vector<Image> loop = exported(looped, scratch.path("loop.mov"));
    REQUIRE(loop.size() == 60);
    CHECK(mean_difference(loop.front(), plain[60]) < 0.5);
    CHECK(mean_difference(loop[29], plain[29]) < 0.5);
    CHECK((loop.back() == plain[59]));
    CHECK((exported(looped, scratch.path("piece.mov"), {12, 40}).front() == loop[12]));
    CHECK_THROWS_WITH(exported(foam("1", slow, {{"", "loop_blend", "2"}}), scratch.path("x.mov")),
                      says("longer than the film"));
    CHECK_THROWS_WITH(exported(foam("1", {}, {{"", "loop", "true"}}), scratch.path("x.mov")), says("--loop-blend"));
}

TEST_CASE("a sound track is cut or padded to the film, fades, and comes back with the video") {
    register_media_readers();
    const Scratch scratch;
    const std::string path = scratch.path(GENERATE("a.mp4", "a.webm", "a.mov"));
    exported(brief("glider", "2", {.exports = {{"", "audio", tone(scratch, "a: 'b',[c].mp3", "5")}}}), path);
    const Waveform heard = read_waveform(path, 10);
    CHECK(heard.length() == near(2, 0.05));
    CHECK(heard.peaks[50] > 0.3);
    CHECK(heard.peaks[98] < 0.15 * heard.peaks[50]);
    CHECK_THAT(std::get<SceneText>(open_source(path)).text, !says(scratch.path()));
    CHECK(open_scene(path, {}, wide_picture).film.settings.audio == path);

    exported(brief("glider", "2", {.exports = {{"", "audio", tone(scratch, "short.wav", "1")}}}), path);
    const Waveform padded = read_waveform(path, 10);
    CHECK(padded.length() == near(2, 0.05));
    CHECK(padded.peaks[70] < 0.01);
}

TEST_CASE("a bad sound file is refused before the first frame") {
    const Scratch scratch;
    const std::string playlist =
        "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n" + tone(scratch, "a.mp3", "1") + "\n#EXT-X-ENDLIST\n";
    exported(brief("glider", "0.2"), scratch.path("silent.mp4"));
    for (const std::string& file : {scratch.path("none.wav"), scratch.write("text.wav", "words"),
                                    scratch.write("list.m3u8", playlist), scratch.path("silent.mp4")}) {
        TestListener listener;
        CHECK_THROWS_AS(
            export_film({brief("glider", "1", {.exports = {{"", "audio", file}}}), scratch.path("x.mp4"), {}}, device(),
                        gpu_world, listener),
            InputError);
        CHECK(listener.done == 0);
    }
    CHECK(scratch.names().size() == 4);
    CHECK_THROWS_WITH(
        read_scene("betalife_scene = 2\n[export]\naudio = 'a.wav'", "a", {.self_contained = true}, wide_picture),
        says("may not read files"));
}

TEST_CASE("a transparent export gives the opaque one when laid over the dead colour") {
    const Scratch scratch;
    constexpr Size size{128, 72};
    const std::string name = GENERATE("a.png", "a.mov", "a.webm");
    const std::vector<SceneSpec::Setting> look = {{"", "theme", GENERATE("ember", "paper")},
                                                  {"", "glow", "0.5"},
                                                  {"", "cell_shape", "round"},
                                                  {"", "zoom", "40"}};
    const Scene scene =
        brief("pulsar", "0.1", {.settings = look, .exports = {{"", "transparent", "true"}, {"", "quality", "best"}}});
    exported(scene, scratch.path(name));
    const Image clear = with_alpha(scratch.path(name), size);
    const Image opaque = exported(brief("pulsar", "0.1", {.settings = look}), scratch.path("b.png")).front();
    const Colour dead = scene.presentation.look.palette().at(0);
    Image laid(size);
    std::ranges::transform(clear.values(), laid.values().begin(), [&](Pixel pixel) {
        return Pixel{
            .green = static_cast<std::uint8_t>(std::lround(std::lerp(dead.green, pixel.green, pixel.alpha / 255.0)))};
    });
    CHECK(clear(0, 0).alpha <= 2);
    CHECK(std::ranges::max(clear.values(), {}, &Pixel::alpha).alpha >= 250);
    CHECK(mean_difference(laid, opaque) < (name == "a.webm" ? 2 : 0.3));
    CHECK_THROWS_WITH(exported(scene, scratch.path("a.mp4")), says("MOV, a WebM or a PNG"));
}

TEST_CASE("a solid view's background is transparent too") {
    const Scratch scratch;
    exported(
        brief("pulsar", "1",
              {.settings = {{"", "view", GENERATE("spacetime", "torus")}}, .exports = {{"", "transparent", "true"}}}),
        scratch.path("a.png"));
    const Image clear = with_alpha(scratch.path("a.png"), {128, 72});
    CHECK(clear(0, 0).alpha == 0);
    CHECK(std::ranges::count(clear.values(), 255, &Pixel::alpha) > 20);
}

TEST_CASE("a still can be wider than any video, and opens as its scene or as a picture") {
    const Scratch scratch;
    const std::string path = scratch.path("a.png");
    TestListener listener;
    export_film({brief("melt", "1", {.exports = {{"", "resolution", "16384x40"}}}), path, {0, 5}}, device(), gpu_world,
                listener);
    CHECK((std::get<Document>(open_source(path)).frame == Size{16384, 40}));
    export_film({open_scene(path, {.still_as = StillAs::scene}, wide_picture), scratch.path("b.png"), {}}, device(),
                gpu_world, listener);
    CHECK((decode_video(path) == decode_video(scratch.path("b.png"))));
}

TEST_CASE("the camera keeps a creature in the middle as it crosses a torus's seam") {
    const Scratch scratch;
    const std::vector<Image> frames =
        exported(brief("orbium", "14", {.settings = {{"", "glow", "0"}}}), scratch.path("a.mov"));
    for (std::size_t frame = 20; frame < frames.size(); ++frame) {
        Image middle({64, 64});
        middle.paste(frames[frame], {-32, -4});
        Image elsewhere = frames[frame];
        elsewhere.paste(Image({64, 64}, elsewhere(0, 0)), {32, 4});
        REQUIRE(mean_luminance(middle) > 3 * palettes()[1].at(0).luminance());
        REQUIRE(mean_luminance(elsewhere) == near(palettes()[1].at(0).luminance(), 0.0005));
    }
}

TEST_CASE("relief lights slopes from the top left, and leaves level ground alone") {
    const Scratch scratch;
    const auto block = [&, shape = GENERATE("square", "round", "smooth")](const char* relief) {
        const Scene scene = brief("block", "0.1",
                                  {.settings = {{"", "relief", relief},
                                                {"", "cell_shape", shape},
                                                {"", "zoom", "270"},
                                                {"", "x", "0"},
                                                {"", "y", "0"}}});
        return exported(scene, scratch.path("a.png")).front();
    };
    const Image lit = block("1");
    CHECK(lit(64 - 16, 36 - 9).green > lit(64 + 15, 36 + 8).green + 15);
    CHECK((lit(2, 2) == block("0")(2, 2)));
}

} // namespace betalife::test
