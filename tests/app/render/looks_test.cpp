#include "app/render/overlays/label.hpp"
#include "app/render/renderer.hpp"
#include "engine/scene/panes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/system.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

/// A scene filmed at 40 frames a second, 20 pixels to a cell, with the camera on the origin.
class LookFixture {
public:
    LookFixture(const char* pattern, std::vector<SceneSpec::Setting> settings, SceneSpec overrides = {})
        : mode(
              [&] {
                  overrides.settings = std::move(settings);
                  Scene scene = builtin_scene(pattern, overrides);
                  scene.presentation.camera = {{0.5, 0.5}, 18};
                  scene.presentation.look.reduce_flashing = false;
                  return scene;
              }(),
              gpu_world) {}

    void until(int last_frame) {
        for (; frame_ <= last_frame; ++frame_) {
            advance_to(mode, frame_ / 40.0);
            image = renderer_.draw(mode.frame(), wide_picture).read_image();
        }
    }

    [[nodiscard]] Pixel at(double x, double y, std::size_t pane = 0) const {
        const Rect area = pane_areas(mode.scene(), wide_picture).at(pane);
        const Point pixel = area.corner() + cell_at(mode.scene().presentation.camera.to_pixel({x, y}, area.size()));
        return image(pixel.x, pixel.y);
    }

    [[nodiscard]] double light(double x, double y) const { return mean_luminance(Image({1, 1}, at(x, y))); }

    LiveMode mode;
    Image image;

private:
    Renderer renderer_{device()};
    int frame_ = 0;
};

double light_of(double shade) {
    return palettes().front().at(shade).luminance();
}

} // namespace

TEST_CASE("a cross-fade passes evenly from each generation to the next") {
    LookFixture blinker(
        "blinker", {{"", "cross_fade", "true"}, {"", "speed", "10"}, {"", "cell_shape", GENERATE("square", "smooth")}});
    blinker.until(3);
    const double lit = blinker.light(1.5, 0.5);
    const double dark = blinker.light(0.5, -0.5);
    std::vector<double> fading;
    for (int frame = 4; frame < 8; ++frame) {
        blinker.until(frame);
        fading.push_back(blinker.light(1.5, 0.5));
    }
    for (std::size_t index = 0; index < fading.size(); ++index)
        CHECK(fading[index] == near(std::lerp(lit, dark, static_cast<double>(index + 1) / 4), 0.02));
}

TEST_CASE("trails fade behind a glider, and old cells dim") {
    LookFixture blinker("blinker", {{"", "trails", "10"}, {"", "colouring", "age"}, {"", "speed", "40"}});
    blinker.until(60);
    CHECK(blinker.light(1.5, 0.5) == near(light_of(1), 0.02));    // just born
    CHECK(blinker.light(0.5, 0.5) == near(light_of(0.48), 0.02)); // never dies
    CHECK(blinker.light(0.5, 1.5) == near(light_of(0.42 * std::pow(0.05, 0.1)), 0.01));

    LookFixture glider("glider", {{"", "trails", "10"}, {"", "speed", "40"}});
    glider.until(60);
    CHECK(distance(glider.at(0.5, 1.5), palettes().front().at(0)) <= 2);
}

TEST_CASE("shapes, grid lines and glow are where they should be") {
    const auto block_with = [](const char* name, const char* value, Vec2 point) {
        LookFixture block("block", {{"", name, value}});
        block.until(0);
        return block.light(point.x, point.y);
    };
    const Vec2 corner{0.87, 0.87};
    CHECK(block_with("cell_shape", "square", corner) == near(light_of(1), 0.01));
    CHECK(block_with("cell_shape", "round", corner) == near(light_of(0), 0.01));
    CHECK(block_with("cell_shape", "smooth", {1, 0}) == near(light_of(0.5), 0.05));
    CHECK(block_with("grid_lines", "true", {4, 3.5}) > block_with("grid_lines", "true", {4.5, 3.5}) + 0.003);
    CHECK(block_with("glow", "1", {1.2, 0.5}) > light_of(0) + 0.05);
    CHECK(block_with("glow", "1", {9.5, 0.5}) == near(light_of(0), 0.001));
}

TEST_CASE("each compared world has a captioned pane under the one camera") {
    LookFixture comparison("blinker", {{"", "beta", "1"}}, {.compare = {"inf", "200", "inf"}});
    comparison.until(80);
    CHECK(distance(comparison.at(1.5, 0.5), palettes().front().at(0.4806)) < 8); // even grey
    for (std::size_t pane = 1; pane < 4; ++pane)
        CHECK(distance(comparison.at(1.5, 0.5, pane), palettes().front().at(1)) <= 2);

    // The bright pixels at a pane's bottom left corner are just those of the label that names its β.
    const Coord height = label_height(wide_picture);
    const std::array captions = {"β 1", "discrete", "β 200", "discrete"};
    for (std::size_t pane = 0; pane < captions.size(); ++pane) {
        const Rect area = pane_areas(comparison.mode.scene(), wide_picture).at(pane);
        const Image label = make_label(captions.at(pane), {height});
        const Point corner{area.x + height / 3, area.bottom() - label.height() - height / 3};
        int lit = 0;
        for (Coord y = 0; y < label.height(); ++y) {
            for (Coord x = 0; x < label.width(); ++x) {
                const int shown = comparison.image(corner.x + x, corner.y + y).green;
                lit += label(x, y).green > 200 ? 1 : 0;
                if (label(x, y).green > 200 ? shown < 170 : label(x, y).green < 60 && shown > 170)
                    FAIL("pane " << pane << " is not captioned " << captions.at(pane));
            }
        }
        CHECK(lit > 5);
    }
}

TEST_CASE("divergence colours just the cells that differ") {
    LookFixture comparison("glider", {{"", "beta", "30"}, {"", "speed", "40"}}, {.divergence = true});
    comparison.until(16);
    int extra = 0;
    int missing = 0;
    for (Coord y = -6; y < 8; ++y) {
        for (Coord x = -8; x < 9; ++x) {
            const Pixel pixel = comparison.at(static_cast<double>(x) + 0.5, static_cast<double>(y) + 0.5);
            const auto alive_in = [&](const World& world) { return world.read({x, y, 1, 1}).get({}) > 0.5F ? 1 : 0; };
            const int difference =
                alive_in(comparison.mode.run().world()) - alive_in(*comparison.mode.run().worlds().discrete_twin());
            REQUIRE((pixel.red - pixel.blue) / 128 == difference);
            extra += difference > 0 ? 1 : 0;
            missing += difference < 0 ? 1 : 0;
        }
    }
    CHECK(missing > 0);
    CHECK(extra + missing >= 3);
}

} // namespace betalife::test
