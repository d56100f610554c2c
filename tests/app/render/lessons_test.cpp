#include "app/render/overlays/cell_marks.hpp"
#include "app/render/renderer.hpp"
#include "engine/scene/panes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

Image lesson_picture(const Scene& scene, Size size = wide_picture) {
    const LiveMode mode(scene, gpu_world);
    return Renderer(device()).draw(mode.frame(), size).read_image();
}

CellMarks marks_of(const Scene& scene) {
    return cell_marks(*cpu_world(start_state(scene.run)), scene.presentation, wide_picture);
}

} // namespace

TEST_CASE("a blinker's cells show their counts and fates, in the right places") {
    Scene scene = builtin_scene("blinker", {.settings = {{"", "show_counts", "true"}, {"", "show_fates", "true"}}});
    scene.presentation.camera = {{0.5, 0.5}, 9};
    const CellMarks marks = marks_of(scene);
    const auto mark = [&](Coord x, Coord y) { return marks.cells(x - marks.area.x, y - marks.area.y); };
    CHECK(mark(0, 0).number + mark(1, 0).number + mark(0, 1).number + mark(2, 1).number + mark(5, 0).number == "2131");
    CHECK(marks.legend.size() == 4);

    const Image picture = lesson_picture(scene);
    const auto pixel = [&](Vec2 point) {
        const Point at = cell_at(scene.presentation.camera.to_pixel(Place() + point, wide_picture));
        return picture(at.x, at.y);
    };
    CHECK((pixel({1.1, 0.5}) == mark(1, 0).fill));  // lonely, and filled
    CHECK((pixel({0.06, 1.5}) == mark(0, 1).fill)); // born, and outlined
    CHECK(pixel({0.2, 1.5}).green < 70);
    CHECK(distance(pixel({0.1, 0.5}), palettes().front().at(1)) <= 2); // survives
    CHECK(pixel({1.53, 0.5}).green < 40);                              // the stem of its 1
}

TEST_CASE("marks that would flash are calmed like the cells") {
    Scene scene = builtin_scene("blinker", {.settings = {{"", "show_fates", "true"}, {"", "speed", "15"}}});
    scene.presentation.camera = {{0.5, 0.5}, 4};
    LiveMode mode(scene, gpu_world);
    Renderer renderer(device());
    std::vector<double> levels;
    for (int frame = 0; frame < 60; ++frame) {
        advance_to(mode, frame / 30.0);
        const Pixel pixel = renderer.draw(mode.frame(), {96, 96}).read_image()(72, 48);
        levels.push_back(Colour{pixel.red, pixel.green, pixel.blue}.luminance());
    }
    CHECK(most_swings(levels, 30) <= 6);
}

TEST_CASE("cell marks say why they cannot be shown") {
    Scene scene = builtin_scene("glider", {.settings = {{"", "show_counts", "true"}}});
    scene.presentation.camera.span = 5000;
    CHECK_THAT(marks_of(scene).note, says("Zoom in"));
    scene.presentation.view.kind = View::terrain;
    CHECK_THAT(marks_of(scene).note, says("flat view"));
    CHECK_THAT(marks_of(builtin_scene("orbium", {.settings = {{"", "show_in_place", "true"}}})).note,
               says("two states"));
}

TEST_CASE("the rule's card follows the rule, and leaves the world its own room") {
    const auto [name, parameter, value] =
        GENERATE(std::tuple{"worms", "beta", "40"}, std::tuple{"orbium", "mu", "0.2"},
                 std::tuple{"bosco-bug", "birth_low", "30"}, std::tuple{"smooth-glider", "birth_low", "0.2"});
    const Size size = GENERATE(Size{640, 360}, Size{270, 480});
    const Image before = lesson_picture(builtin_scene(name, {.settings = {{"", "show_rule", "true"}}}), size);
    const Image after =
        lesson_picture(builtin_scene(name, {.settings = {{"", "show_rule", "true"}, {"", parameter, value}}}), size);
    const auto part = [](const Image& picture, Rect area) {
        Image cropped(area.size());
        cropped.paste(picture, -area.corner());
        return cropped;
    };
    CHECK((part(before, rule_area(size)) != part(after, rule_area(size))));
    CHECK(rule_area(size).clipped(world_area({.show_rule = true}, size)).empty());
}

} // namespace betalife::test
