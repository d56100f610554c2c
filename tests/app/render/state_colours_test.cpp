#include "app/render/renderer.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "engine/views/view_geometry.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/tables.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

constexpr Size shown_size{160, 90};

/// Under a rule that changes nothing: a red square of cells on the left, and a green one on the right.
Scene two_squares(Coord side, const std::vector<SceneSpec::Setting>& settings, std::string_view more = "") {
    Scene scene = soup_scene({.settings = settings}, shown_size);
    scene.run.rule =
        rule_from_text(table_text(3, "Moore", "none", fmt::format("@COLORS\n1 255 0 0\n2 0 255 0\n{}", more)));
    BitGrid cells({2 * side, side}, 3);
    for (Coord y = 0; y < side; ++y) {
        cells.fill({0, y}, side, 1);
        cells.fill({side, y}, side, 2);
    }
    scene.run.start = Snapshot(cells);
    scene.run.topology = {Rect::of(cells.size()), Edges::all(Edge::dead)};
    scene.presentation.camera = Camera::fitting(Rect::of(cells.size()), shown_size, 1.5);
    return scene;
}

Image picture_of_scene(const Scene& scene) {
    LiveMode mode(scene, world_factory(std::nullopt, &device()));
    Renderer renderer(device());
    return renderer.draw(mode.frame(), shown_size).read_image();
}

void expect_red_and_green(const Scene& scene) {
    const Image image = picture_of_scene(scene);
    CHECK(std::ranges::count_if(image.values(), [](Pixel pixel) {
              return pixel.red > 60 && pixel.red > 2 * pixel.green && pixel.red > 2 * pixel.blue;
          }) > 100);
    CHECK(std::ranges::count_if(image.values(), [](Pixel pixel) {
              return pixel.green > 60 && pixel.green > 2 * pixel.red && pixel.green > 2 * pixel.blue;
          }) > 100);
}

} // namespace

TEST_CASE("each state has its own colour in every view and shape") {
    const auto [name, value] = GENERATE(table<const char*, const char*>({{"view", "flat"},
                                                                         {"view", "terrain"},
                                                                         {"view", "spacetime"},
                                                                         {"view", "torus"},
                                                                         {"cell_shape", "round"},
                                                                         {"cell_shape", "smooth"},
                                                                         {"cell_shape", "hexagon"},
                                                                         {"trails", "9"},
                                                                         {"cross_fade", "true"}}));
    CAPTURE(name, value);
    expect_red_and_green(two_squares(8, {{"", name, value}}));
}

TEST_CASE("states keep their colours from afar, in a bounded world and on the plane") {
    Scene scene = two_squares(GENERATE(100, 3000), {});
    expect_red_and_green(scene);
    scene.run.topology.edges = Edges::all(Edge::infinite);
    expect_red_and_green(scene);
}

TEST_CASE("a rule's background replaces the theme, unless the theme's colours are asked for") {
    Scene scene = two_squares(4, {}, "0 255 255 255");
    scene.run.topology.edges = Edges::all(Edge::infinite);
    CHECK(picture_of_scene(scene)(0, 0) == Pixel{255, 255, 255});
    scene.presentation.look.state_colours = Look::from_theme;
    CHECK(picture_of_scene(scene)(0, 0).red < 20);
}

TEST_CASE("icons show on large cells, and can be turned off") {
    const auto red_near_corner = [](const char* icons) {
        const Scene scene = two_squares(1, {{"", "icons", icons}}, "@ICONS\ndiamonds");
        const Image image = picture_of_scene(scene);
        const auto red_at = [&](Vec2 point) {
            const Point pixel = cell_at(scene.presentation.camera.to_pixel(Place() + point, shown_size));
            return image(pixel.x, pixel.y).red;
        };
        CHECK(red_at({0.5, 0.5}) == 255);
        return red_at({0.15, 0.15});
    };
    CHECK(red_near_corner("true") < 20);
    CHECK(red_near_corner("false") == 255);
}

TEST_CASE("hexagons touch their six neighbours, and the pointer picks the one that is drawn") {
    Scene scene = two_squares(4, {{"", "cell_shape", "hexagon"}});
    const auto geometry = view_geometry(scene.presentation, scene.run.topology, shown_size);
    const auto distance_to = [&](Vec2 offset) {
        const Vec2 way =
            geometry->project(Place() + offset).value_or(Vec2{}) - geometry->project(Place()).value_or(Vec2{});
        return std::hypot(way.x, way.y);
    };
    CHECK(std::abs(distance_to({0, 1}) - distance_to({1, 0})) < 1e-9);
    CHECK(std::abs(distance_to({1, 1}) - distance_to({1, 0})) < 1e-9);

    const Image image = picture_of_scene(scene);
    int checked = 0;
    for (Coord index = 0; index < shown_size.area(); ++index) {
        const Pixel pixel = image.values()[index];
        if (std::max(pixel.red, pixel.green) < 250)
            continue;
        const Point cell =
            cell_of(geometry->pick(corner_of({index % shown_size.width, index / shown_size.width}) + Vec2{0.5, 0.5})
                        .value_or(Place{}));
        REQUIRE(Rect{pixel.red > 0 ? 0 : 4, 0, 4, 4}.contains(cell));
        ++checked;
    }
    CHECK(checked > 1000);
}

} // namespace betalife::test
