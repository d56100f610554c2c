#include "app/export/video/readers.hpp"
#include "engine/analysis/sweep/reports.hpp"
#include "engine/film/playback.hpp"
#include "engine/rules/registry.hpp"
#include "tests/support/system.hpp"
#include "tests/support/ui_driver.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

Scene paused_soup(const SceneSpec& spec) {
    Scene scene = soup_scene(spec, wide_picture);
    scene.paused = true;
    return scene;
}

double beta_under(const UiDriver& ui, Point cell) {
    return mapped_beta(*ui.world().rule(), ui.world().topology().bounds, cell).value_or(0);
}

} // namespace

TEST_CASE("a map fills in, a click goes to its point, and a dragged box refines it") {
    const Scratch scratch;
    UiDriver ui(paused_soup({.grid = Size{24, 24}}), {}, {1360, 1100});
    ui.click("β lab");
    ui.click("Lab page Map");
    ui.type_into("Map steps", "5");
    ui.type_into("Map generations", "40");
    ui.click("Make map");
    const auto map = [&]() -> const PhaseMap& { return ui.workspace().explorer().map()->found; };
    const auto pixel = [&](Point point) {
        const Rect chart = ui.place("Phase diagram");
        return Point{chart.x + chart.width * (2 * point.x + 1) / 10,
                     chart.bottom() - chart.height * (2 * point.y + 1) / 10};
    };
    ui.until([&] { return map().count_run() == 25; });
    ui.click("Wider map"); // which is greyed out, but scrolls the chart into sight
    const std::array axes = map().axes;
    ui.drag(pixel({3, 1}), pixel({3, 1}));
    CHECK(ui.value("beta") == axes[0].values[3]);
    CHECK(ui.value("dt") == axes[1].values[1]);
    CHECK(ui.status().running);

    ui.drag(pixel({1, 4}), pixel({3, 2}));
    ui.until([&] { return map().count_run() == 25; });
    CHECK(map().axes[0].values.front() == axes[0].values[1]);
    CHECK(map().axes[1].values.front() == axes[1].values[2]);
    ui.click("Wider map");
    CHECK((map().axes == axes));

    ui.click("Save map");
    ui.keys(scratch.path("m.json"));
    ui.key(input::Key::enter);
    ui.until([&] { return ui.workspace().tasks().empty(); });
    CHECK(read_map(scratch.read("m.json")).count_run() == 25);
    ui.ctrl('z');
    CHECK(ui.value("beta") == infinity);
}

TEST_CASE("Surprise me offers settings, and a click runs one") {
    UiDriver ui(paused_soup({.rule = GENERATE("B3/S23", "Bosco", "WireWorld"), .grid = Size{32, 32}}));
    const std::string before = describe(*ui.world().rule());
    ui.click("β lab");
    ui.click("Lab page Surprise");
    ui.click("Surprise me");
    ui.until([&] { return ui.shows("Surprise 2"); });
    ui.click("Surprise 2");
    CHECK(describe(*ui.world().rule()) == describe(*ui.workspace().explorer().surprises()->at(1).rule));
    ui.ctrl('z');
    CHECK(describe(*ui.world().rule()) == before);
}

TEST_CASE("the beta brush melts a discrete world where it goes, and undo takes that back") {
    UiDriver ui(paused_soup({.grid = Size{96, 54}}));
    ui.click("β brush");
    ui.draw({10, 10}, {20, 10});
    CHECK(beta_under(ui, {15, 10}) == near(10, 0.01));
    CHECK(beta_under(ui, {-30, -20}) == near(200, 0.01));
    ui.drag(ui.pixel_of({20, 10}), ui.pixel_of({20, 10}), input::Button::right);
    CHECK(beta_under(ui, {20, 10}) == near(200, 0.01));
    ui.ctrl('z');
    CHECK(beta_under(ui, {20, 10}) == near(10, 0.01));
    ui.ctrl('z');
    CHECK(describe(*ui.world().rule()) == "B3/S23");
}

TEST_CASE("erasing brings back the background's beta, even after the range has widened past it") {
    UiDriver ui(paused_soup({.settings = {{"", "beta", "28"}}, .grid = Size{96, 54}}));
    ui.click("β brush");
    ui.draw({-30, 10}, {-30, 10});
    ui.type_into("Brush β value", "200");
    ui.draw({20, 10}, {20, 10});
    CHECK(beta_under(ui, {20, 10}) == near(200, 0.01));
    ui.drag(ui.pixel_of({20, 10}), ui.pixel_of({20, 10}), input::Button::right);
    CHECK(beta_under(ui, {20, 10}) == near(28, 0.01));
}

TEST_CASE("in a film with a keyframed range, the beta brush changes only the cells under it") {
    Scene scene = builtin_scene("shore");
    scene.paused = true;
    UiDriver ui(scene);
    const double before = beta_under(ui, {60, 0});
    ui.click("β brush");
    ui.draw({-60, 0}, {-50, 0});
    ui.draw({-60, 10}, {-50, 10});
    CHECK(beta_under(ui, {-55, 0}) == near(16, 0.01));
    CHECK(beta_under(ui, {60, 0}) == near(before, 0.01));
}

TEST_CASE("a painted beta map keeps its world while the rule is discrete") {
    Scene scene = builtin_scene("glider");
    scene.paused = true;
    UiDriver ui(scene);
    ui.click("β brush");
    ui.draw({9, 0}, {9, 0});
    const Topology painted = ui.world().topology();
    ui.type_into("β value", "inf");
    CHECK((ui.world().topology() == painted));
    ui.type_into("β value", "200");
    CHECK(beta_under(ui, {9, 0}) == near(10, 0.01));
}

TEST_CASE("a take replays a chosen beta map and a painted one") {
    const Scratch scratch;
    UiDriver ui(
        paused_soup({.settings = {{"", "beta", "30"}}, .exports = {{"", "resolution", "64x36"}}, .grid = Size{48, 27}}),
        {.engine = Engine::cpu, .video_folder = scratch.path()});
    ui.keys("r");
    ui.click("β map");
    ui.click("left to right");
    ui.keys("..");
    ui.click("β brush");
    ui.draw({-10, 5}, {0, 5});
    ui.keys("...");
    const WorldState live = ui.world().state();
    ui.keys("r");
    ui.until([&] { return ui.videos().recording() == nullptr && ui.workspace().tasks().empty(); });
    register_media_readers();
    Playback playback(open_scene(scratch.path(scratch.names().at(0)), {}, wide_picture), cpu_world);
    playback.step(5);
    CHECK(live.generation == 5);
    CHECK((playback.run().world().state().cells == live.cells));
    CHECK_FALSE(playback.run().world().rule()->beta_map()->gradient());
}

} // namespace betalife::test
