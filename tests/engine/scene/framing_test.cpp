#include "engine/analysis/wrapped_box.hpp"
#include "engine/formats/images/picture.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "engine/scene/framing.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

Image logo_on(Pixel background) {
    Image picture({60, 40}, background);
    picture.paste(Image({20, 20}, {220, 40, 30}), {5, 10});
    picture.paste(Image({20, 20}, {240, 210, 30}), {35, 10});
    picture.paste(Image({4, 4}, {255, 255, 255}), {10, 15});
    return picture;
}

Scene scene_of_picture(const Image& picture, const SceneSpec& spec = {}) {
    return scene_from(source_from(encode_png(picture), "a.png"), "a.png", spec, wide_picture);
}

} // namespace

TEST_CASE("a soup of no stated size fills a frame of any shape, with the same cells") {
    const Size picture = GENERATE(Size{1080, 1920}, Size{500, 500}, Size{2560, 1080});
    const Scene scene = soup_scene({}, picture);
    CHECK(scene.run.topology.bounds.grown(1, 1).contains(scene.presentation.camera.visible(picture)));
    CHECK((start_state(scene.run).cells == start_state(soup_scene({}, wide_picture).run).cells));
}

TEST_CASE("a film keeps its subject in a vertical frame, and reframing again changes nothing") {
    constexpr Size tall{1080, 1920};
    const std::string name = GENERATE("melt", "gun-zoom", "lesson-in-place");
    const Scene wide = builtin_scene(name);
    const Scene scene = open_scene(name, {.exports = {{"", "resolution", "vertical"}}}, tall);
    CHECK_FALSE(wide.presentation.camera.visible(tall).grown(-1, 0).contains(start_area(wide.run)));
    CHECK(keyed_camera(scene.film, scene.presentation.camera, 0).visible(tall).contains(start_area(scene.run)));
    CHECK((start_state(scene.run).cells == start_state(wide.run).cells));
    CHECK(scene_text(reframed(reframed(scene, tall, wide_picture), wide_picture, tall)) == scene_text(scene));
    CHECK(scene_text(open_scene(name, {.exports = {{"", "resolution", "vertical"}}}, wide_picture)) ==
          scene_text(scene));
}

TEST_CASE("a film in a vertical frame does not draw back past its world") {
    constexpr Size tall{1080, 1920};
    const Scene scene = open_scene("melt", {.exports = {{"", "resolution", "vertical"}}}, tall);
    const Camera last = keyed_camera(scene.film, scene.presentation.camera, scene.film.length());
    CHECK(scene.run.topology.bounds.grown(1, 1).contains(last.visible(tall)));
    CHECK(last.span > scene.presentation.camera.span);
}

TEST_CASE("the box around a glider stays small wherever it is on a torus") {
    const auto world =
        cpu_world(start_state(builtin_scene("glider", {.grid = Size{20, 13}, .edges = Edges::all(Edge::wrap)}).run));
    for (int generation = 0; generation < 200; ++generation, world->advance(1))
        REQUIRE((wrapped_box(*world, world->summary()).size() == Size{3, 3}));
}

TEST_CASE("a coloured logo opens as a solid shape, except in a scene of the first version") {
    const Image logo = logo_on(GENERATE(Pixel{255, 255, 255}, Pixel{0, 0, 0, 0}));
    CHECK(start_state(scene_of_picture(logo).run).cells.summary().population == 2 * 400 - 16);
    CHECK(start_state(scene_of_picture(logo, {.version = 1}).run).cells.summary().population < 600);

    Image tight({50, 25});
    tight.paste(logo, {-5, -10});
    CHECK(start_state(scene_of_picture(tight).run).cells.summary().population == 2 * 400 - 16);
}

TEST_CASE("a photograph's light parts show light under any theme, with the same cells") {
    Random random(3);
    Image photo({60, 40});
    for (Coord index = 0; index < photo.size().area(); ++index) {
        const auto level = static_cast<std::uint8_t>(3 * (index % 60) + 40 + std::lround(20 * random.fraction()));
        photo.values()[index] = {level, level, static_cast<std::uint8_t>(level / 2)};
    }
    const Scene scene = scene_of_picture(photo, {.settings = {{"", "theme", GENERATE("ember", "paper")}}});
    const Snapshot cells = start_state(scene.run).cells;
    const Rect area = cells.area();
    CHECK(cells.cropped({area.right() - 10, area.y, 10, 40}).summary().population >
          2 * cells.cropped({area.x, area.y, 10, 40}).summary().population);
    CHECK_FALSE(scene.presentation.look.palette().light());
    CHECK((cells == start_state(scene_of_picture(photo).run).cells));
}

} // namespace betalife::test
