#include "app/render/renderer.hpp"
#include "engine/views/solid_geometry.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/system.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

constexpr Size solid_picture{320, 180};

Scene in_view(Scene scene, const View& view) {
    scene.presentation.view = view;
    scene.presentation.look.reduce_flashing = false;
    scene.presentation.speed = 0;
    return scene;
}

Scene empty_torus(Size size, const char* beta = "inf") {
    return soup_scene({.settings = {{"", "beta", beta}}, .grid = size, .density = 0}, solid_picture);
}

struct ViewFixture {
    explicit ViewFixture(const Scene& scene) : mode(scene, gpu_world, &renderer) {
        mode.apply(command::SetRunning{false});
    }

    Image draw() { return renderer.draw(mode.frame(), solid_picture).read_image(); }
    void set(Point cell, float value = 1) { mode.apply(command::Stroke{Place::of(cell), Place::of(cell), 0, value}); }

    [[nodiscard]] auto geometry() const {
        return view_geometry(mode.scene().presentation, mode.run().world().topology(), solid_picture);
    }

    /// At the middle of a cell.
    [[nodiscard]] Pixel at(const Image& image, Point cell, double rise) const {
        const Point pixel =
            cell_at(geometry()->project({corner_of(cell).x + 0.5, corner_of(cell).y + 0.5}, rise).value_or(Vec2{}));
        REQUIRE(Rect::of(solid_picture).contains(pixel));
        return image(pixel.x, pixel.y);
    }

    Renderer renderer{device()};
    LiveMode mode;
};

/// The same rays round differently when the ring of layers, or the part of the world in it, lies elsewhere.
int differing_pixels(const Image& a, const Image& b) {
    int count = 0;
    for (std::size_t index = 0; index < a.values().size(); ++index)
        count += std::abs(a.values()[index].red - b.values()[index].red) > 40 ? 1 : 0;
    return count;
}

} // namespace

TEST_CASE("a cell's top lands on the pixel that the camera predicts") {
    const auto kind = GENERATE(View::terrain, View::spacetime, View::torus);
    const int projection = GENERATE(View::perspective, View::orthographic);
    ViewFixture view(in_view(empty_torus({32, 18}),
                             {.kind = kind, .projection = projection, .yaw = 15, .pitch = 55, .light_height = 70}));
    const double top = kind == View::spacetime ? 0 : 1;
    const Point cell{2, -1};
    CHECK(view.at(view.draw(), cell, top).green < 60);
    view.set(cell);
    const Image image = view.draw();
    CHECK(view.at(image, cell, top).green > 180);
    CHECK(view.at(image, cell + Point{2, 0}, top).green < 60);
    CHECK(view.at(image, cell + Point{0, -2}, top).green < 60);
}

TEST_CASE("a nearer block hides a farther one, and casts a shadow") {
    ViewFixture view(in_view(
        empty_torus({32, 18}),
        {.kind = View::terrain, .projection = View::orthographic, .yaw = 0, .pitch = 20, .height = 3, .light = -90}));
    const Image bare = view.draw();
    view.mode.apply(command::Fill{{-3, 2, 6, 1}, {.density = 1}});
    view.mode.apply(command::Fill{{-3, 1, 6, 1}, {.density = 1}});
    const Image wall = view.draw();
    CHECK(view.at(wall, {4, 2}, 0).blue < view.at(bare, {4, 2}, 0).blue - 8);
    view.set({0, -1});
    const Image both = view.draw();
    CHECK(view.at(both, {0, -1}, 0.2) == view.at(wall, {0, -1}, 0.2)); // its foot is behind the wall
    CHECK(view.at(both, {0, -1}, 1).green > view.at(wall, {0, -1}, 1).green + 100);
}

TEST_CASE("a continuous cell stands as high as its value, and blocks melt as beta falls") {
    ViewFixture view(
        in_view(empty_torus({16, 9}, "200"),
                {.kind = View::terrain, .projection = View::orthographic, .yaw = 0, .pitch = 3, .height = 4}));
    const Image bare = view.draw();
    view.set({0, 0}, 0.5F);
    const Image block = view.draw();
    CHECK(view.at(block, {0, 0}, 0.45).red > 80);
    CHECK(view.at(block, {0, 0}, 0.56) == view.at(bare, {0, 0}, 0.56));
    view.mode.apply(setting(view.mode, "beta", 10));
    const Point shoulder = cell_at(view.geometry()->project({0.85, 0.5}, 0.43).value_or(Vec2{}));
    CHECK(block(shoulder.x, shoulder.y).red > 80);
    CHECK(view.draw()(shoulder.x, shoulder.y) == bare(shoulder.x, shoulder.y));
}

TEST_CASE("a dense world does not pulse as its cells rise and sink") {
    Scene scene = in_view(soup_scene({.settings = {{"", "beta", "48"}}, .grid = Size{80, 45}}, solid_picture),
                          {.kind = View::terrain, .quality = View::draft});
    scene.presentation.speed = 5;
    ViewFixture view(scene);
    view.mode.apply(command::Step{30});
    view.mode.apply(command::SetRunning{true});
    std::vector<double> levels;
    for (int frame = 0; frame < 18; ++frame) {
        advance_to(view.mode, frame / 30.0);
        levels.push_back(mean_luminance(view.draw()));
    }
    // Frames 5, 11 and 17 show whole generations. With colour following height alone, those between dip by 0.02.
    for (const int middle : {8, 14})
        CHECK(levels[middle] == near((levels[middle - 3] + levels[middle + 3]) / 2, 0.008));
}

TEST_CASE("the torus looks the same wherever its seam lies") {
    const char* beta = GENERATE("inf", "10");
    const auto picture_with_block_at = [&](Point corner) {
        Scene scene = in_view(empty_torus({40, 20}, beta), {.kind = View::torus});
        scene.presentation.camera.centre = Place::of(corner);
        ViewFixture view(scene);
        view.mode.apply(command::Paste{Snapshot(cells_from("ooo/o.o/oo."), corner)});
        return view.draw();
    };
    const Image whole = picture_with_block_at({0, 0});
    CHECK(std::ranges::count_if(whole.values(), [](Pixel pixel) { return pixel.green > 120; }) > 100);
    CHECK(differing_pixels(whole, picture_with_block_at({19, 9})) <= 2);
}

TEST_CASE("space-time holds each generation of a batch at its own depth") {
    ViewFixture view(
        in_view(builtin_scene("blinker", {.grid = Size{12, 12}}),
                {.kind = View::spacetime, .projection = View::orthographic, .yaw = 0, .pitch = 3, .depth = 12}));
    const Image before = view.draw();
    view.mode.apply(command::Step{GENERATE(8, 1000)});
    const Image image = view.draw();
    for (int age = 1; age < 6; ++age) { // the arm to the right is there at even generations
        const int added = view.at(image, {1, 0}, -age - 0.5).red - view.at(before, {1, 0}, -age - 0.5).red;
        CHECK((added > 25) == (age % 2 == 0));
    }
}

TEST_CASE("space-time is the same however its present was reached") {
    const char* beta = GENERATE("inf", "40");
    const Scene scene = in_view(builtin_scene("r-pentomino", {.settings = {{"", "beta", beta}}}),
                                {.kind = View::spacetime, .depth = 256, .quality = View::draft});
    const auto edit = [](ViewFixture& view) {
        view.mode.apply(command::Fill{{-20, -9, 4, 4}, {0.6, 3}});
        view.mode.apply(command::Stroke{{900, 0}, {900, 0}}); // an infinite world must grow for this
    };
    ViewFixture watched(scene);
    ViewFixture rewound(scene);
    for (int generation = 0; generation < 330; generation += 10) {
        if (generation % 50 == 0)
            watched.draw();
        for (ViewFixture* view : {&watched, &rewound}) {
            if (generation == 200)
                edit(*view);
            view->mode.apply(command::Step{10});
        }
    }
    const Image expected = watched.draw();
    CHECK(differing_pixels(rewound.draw(), expected) == 0); // it had not been drawn before
    rewound.mode.apply(command::Step{150});
    CHECK(differing_pixels(rewound.draw(), expected) > 100);
    rewound.mode.seek(330);
    CHECK(differing_pixels(rewound.draw(), expected) == 0);
    CHECK((rewound.mode.run().world().state().cells == watched.mode.run().world().state().cells));
}

TEST_CASE("the level and the cut take space-time away") {
    ViewFixture view(in_view(scene_of("[[0.6,0.6],[0.6,0.6]]", {.settings = {{"", "beta", "9"}}, .grid = Size{12, 12}}),
                             {.kind = View::spacetime, .pitch = 80}));
    const auto shows = [&](Point cell) { return view.at(view.draw(), cell, 0).green > 120; };
    CHECK(shows({0, 0}));
    CHECK(shows({0, -1}));
    view.mode.apply(setting(view.mode, "cut", 0.5));
    CHECK_FALSE(shows({0, 1}));
    CHECK(shows({0, -1}));
    CHECK(view.at(view.draw(), {0, 0}, 0).green < 120);
    view.mode.apply(setting(view.mode, "level", 0.7));
    CHECK_FALSE(shows({0, -1}));
}

TEST_CASE("a vast world stands as a bounded number of blocks") {
    const Scene scene =
        in_view(soup_scene({.grid = Size{4096, 4096}}, solid_picture),
                {.kind = GENERATE(View::terrain, View::spacetime, View::torus), .quality = View::draft});
    ViewFixture view(scene);
    CHECK((view.geometry()->cells() == scene.run.topology.bounds));
    CHECK(dynamic_cast<const SolidGeometry&>(*view.geometry()).block() >= 4);
    CHECK(mean_luminance(view.draw()) > 0.02);
}

} // namespace betalife::test
