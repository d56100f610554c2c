#include "app/gpu/cells/gpu_simulation.hpp"
#include "app/render/renderer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/system.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

Image first_frame(const Scene& scene, Size size = wide_picture, Engine engine = Engine::gpu) {
    const LiveMode mode(scene, world_factory(engine, &device()));
    return Renderer(device()).draw(mode.frame(), size).read_image();
}

std::vector<Image> clip_of(const Scene& scene, int frames) {
    LiveMode mode(scene, gpu_world);
    Renderer renderer(device());
    std::vector<Image> clip;
    for (int frame = 0; frame < frames; ++frame) {
        advance_to(mode, frame / 30.0);
        clip.push_back(renderer.draw(mode.frame(), {160, 90}).read_image());
    }
    return clip;
}

} // namespace

TEST_CASE("a cell lands on the pixel that the camera predicts, in its palette colour") {
    const Engine engine = GENERATE(Engine::gpu, Engine::cpu);
    Scene scene = scene_of("[[0,0.25,0],[0.5,0,1]]", {.settings = {{"", "beta", "9"}, {"", "theme", "lagoon"}}});
    scene.presentation.camera = {{0.3, -0.2}, 7};
    const Palette& palette = palettes()[scene.presentation.look.theme];
    const Image image = first_frame(scene, wide_picture, engine);
    const auto at = [&](double x, double y) {
        const Point pixel = cell_at(scene.presentation.camera.to_pixel({x, y}, wide_picture));
        return image(pixel.x, pixel.y);
    };
    // Colours pass through two 8-bit sRGB textures, and each may round.
    CHECK(distance(at(0.5, -0.5), palette.at(0.25)) <= 2);
    CHECK(distance(at(-0.5, 0.5), palette.at(0.5)) <= 2);
    CHECK(distance(at(1.5, 0.5), palette.at(1)) <= 2);
    CHECK(distance(at(0.5, 0.5), palette.at(0)) <= 2);
    CHECK(distance(at(2.5, 0.5), palette.surround()) <= 2);
}

TEST_CASE("fading states are shaded between dead and alive") {
    Scene scene = scene_of("x = 3, y = 1, rule = /2/4\nABC!");
    scene.presentation.camera = {{0.5, 0.5}, 4};
    const Image image = first_frame(scene, {40, 40});
    CHECK(image(10, 20).green > image(20, 20).green);
    CHECK(image(20, 20).green > image(30, 20).green);
    CHECK(image(30, 20).red > image(20, 5).red);
}

TEST_CASE("the picture stays put when an infinite world's grid moves") {
    Scene scene = builtin_scene("pulsar");
    scene.presentation.camera.span = GENERATE(40, 900);
    LiveMode mode(scene, gpu_world);
    Renderer renderer(device());
    const Image before = renderer.draw(mode.frame(), wide_picture).read_image();
    const Rect bounds = mode.run().world().topology().bounds;
    mode.apply(command::Stroke{{-3001, -1777}, {-3001, -1777}});
    CHECK((mode.run().world().topology().bounds != bounds));
    CHECK((renderer.draw(mode.frame(), wide_picture).read_image() == before));
}

TEST_CASE("zoomed out, stripes become an even shade of the same light") {
    BitGrid stripes({2048, 2048});
    for (Coord y = 0; y < 2048; y += 2)
        stripes.fill({0, y}, 2048, 1);
    Scene scene =
        soup_scene({.settings = {{"", "beta", GENERATE("inf", "20")}}, .grid = Size{2048, 2048}}, wide_picture);
    scene.run.start = Snapshot(stripes, scene.run.topology.bounds.corner());
    scene.presentation.camera.span = 90 * GENERATE(1.5, 2.7, 9.1);
    const Image image = first_frame(scene, {160, 90});
    const Palette& palette = palettes().front();
    CHECK(mean_luminance(image) == near((palette.at(0).luminance() + palette.at(1).luminance()) / 2, 0.01));
    const auto [darkest, lightest] = std::ranges::minmax(image.values(), {}, &Pixel::green);
    CHECK(lightest.green - darkest.green <= 2);
}

TEST_CASE("strobing rules flash at most three times a second, unless that is turned off") {
    const auto [rule, beta] = GENERATE(std::pair{"B0/S", "inf"}, std::pair{"B3/S23", "4"});
    const auto swings = [notation = rule, melted_to = beta](const char* reduce) {
        std::vector<double> levels;
        for (const Image& frame : clip_of(
                 soup_scene(
                     {.rule = notation,
                      .settings = {{"", "beta", melted_to}, {"", "reduce_flashing", reduce}, {"", "theme", "paper"}},
                      .grid = Size{160, 90}},
                     wide_picture),
                 90))
            levels.push_back(mean_luminance(frame));
        return most_swings(levels, 30);
    };
    CHECK(swings("true") <= 6);
    CHECK(swings("false") > 6);
}

TEST_CASE("reducing flashes leaves calm patterns untouched") {
    Scene scene = GENERATE(builtin_scene("gosper-gun"), builtin_scene("pulsar"), soup_scene({}, wide_picture));
    const std::vector<Image> reduced = clip_of(scene, 60);
    scene.presentation.look.reduce_flashing = false;
    CHECK((reduced == clip_of(scene, 60)));
}

TEST_CASE("the flash guard holds any signal to three flashes a second, and then lets go") {
    Random random(16);
    for (int trial = 0; trial < 300; ++trial) {
        const int fps = std::array{12, 30, 60, 144}.at(trial % 4);
        const bool everywhere = trial % 3 == 0;
        FlashGuard guard;
        LightReading reading{};
        std::vector<double> shown;
        double level = 0;
        double change_rate = 0;
        for (int frame = 0; frame < 10 * fps; ++frame) {
            if (frame % (fps / 2) == 0)
                change_rate = frame < 8 * fps ? std::pow(60, random.fraction()) : 0;
            if (random.fraction() < change_rate / fps)
                level = random.fraction();
            for (std::size_t block = 0; block < reading.size(); ++block)
                reading[block].luminance = everywhere || (block % 6 < 2 && block < 12) ? level : 0;
            const double weight =
                guard.admit(reading, static_cast<double>(frame) / fps, StrobeDetector::Watch::pulses_too);
            shown.push_back(shown.empty() ? level : std::lerp(shown.back(), level, weight));
        }
        REQUIRE(most_swings(shown, fps) <= 6);
        REQUIRE_FALSE(guard.active());
    }
}

} // namespace betalife::test
