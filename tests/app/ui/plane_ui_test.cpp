#include "engine/base/text.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "engine/worlds/cpu_worlds.hpp"
#include "engine/worlds/hybrid_world.hpp"
#include "tests/support/ui_driver.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

Scene paused(const std::string& name) {
    Scene scene = builtin_scene(name);
    scene.paused = true;
    return scene;
}

void go_to(UiDriver& ui, std::string_view where) {
    ui.keys("g");
    ui.frames(2);
    ui.type_into("Generation to go to", where);
    ui.until([&] { return !ui.status().destination; });
}

std::string generation_of(const UiDriver& ui) {
    return with_thousands(ui.world().generation());
}

} // namespace

TEST_CASE("Go to generation leaps forwards and back, and the status names the engine") {
    UiDriver ui(paused("gosper-gun"));
    CHECK(ui.status().engine == Engine::gpu);
    go_to(ui, "3e17");
    CHECK(ui.status().engine == Engine::hashlife);
    CHECK(with_thousands(ui.world().summary().count()) == "50,000,000,000,000,036");
    go_to(ui, "+30");
    CHECK(generation_of(ui) == "300,000,000,000,000,030");
    ui.keys(",");
    ui.until([&] { return !ui.status().destination; });
    CHECK(generation_of(ui) == "300,000,000,000,000,029");
    go_to(ui, "60");
    CHECK(ui.world().summary().population == 46);
    go_to(ui, "-100");
    CHECK_THAT(ui.messages(), says("only to generation 0"));
}

TEST_CASE("a jump that would take for ever leaves the window alive, and Esc stops it") {
    UiDriver ui(builtin_scene("acorn", {.rule = "B2/S"}));
    ui.keys("g");
    ui.frames(2);
    ui.type_into("Generation to go to", "1e15");
    ui.until([&] { return ui.world().generation() > 200; });
    CHECK(ui.shows("On the way"));
    CHECK((ui.status().departure < 200));
    ui.key(input::Key::escape);
    const std::string stopped = generation_of(ui);
    ui.frames(3);
    CHECK(generation_of(ui) == stopped);
    CHECK_FALSE(ui.shows("On the way"));
}

TEST_CASE("steps are powers of two, and can keep doubling") {
    UiDriver ui(paused("blinker"));
    ui.keys("}}}}}}{..");
    ui.until([&] { return !ui.status().destination; });
    CHECK(generation_of(ui) == "64");
    ui.keys("h ");
    ui.until([&] { return ui.value("step_power") >= 8; });
    CHECK((ui.world().generation() > 16 * (32 + 64)));
}

TEST_CASE("a huge world is cut, pasted, turned and undone") {
    UiDriver ui(paused("gosper-gun"));
    go_to(ui, "3e12");
    const Snapshot whole = ui.world().state().cells;
    ui.frames(30);
    ui.ctrl('a');
    ui.keys(">");
    CHECK((ui.world().state().cells == whole.turned(Turn::clockwise, whole.area())));
    ui.keys("<");
    CHECK((ui.world().state().cells == whole));
    ui.ctrl('x');
    CHECK(ui.world().summary().population == 0);
    ui.ctrl('v');
    const Point middle = ui.window().shown().centre();
    ui.drag(middle, middle);
    CHECK((ui.world().state().cells.moved_to({}) == whole.moved_to({})));
    ui.ctrl('z');
    ui.ctrl('z');
    CHECK((ui.world().state().cells == whole));
}

TEST_CASE("the pencil hits its cell at the edge of the plane") {
    constexpr Point far{max_coordinate - 101, 333 - max_coordinate};
    Scene scene = paused("block");
    scene.run.start = std::get<Snapshot>(scene.run.start).moved_to(far);
    scene.presentation.camera = {Place::of(far), 40};
    UiDriver ui(scene, {.engine = GENERATE(std::optional<Engine>(), Engine::hashlife)});
    ui.draw(far + Point{3, 1}, far + Point{5, 1});
    CHECK(picture_of(ui.world().state().cells) == "oo..../oo.ooo");
    const auto red_at = [&](Point cell) { return ui.screenshot()(ui.pixel_of(cell).x, ui.pixel_of(cell).y).red; };
    CHECK(red_at(far + Point{3, 1}) > 200);
    CHECK(red_at(far + Point{2, 1}) < 40);
}

TEST_CASE("melting a huge world melts the part in view, and going back restores the plane") {
    UiDriver ui(paused("gosper-gun"));
    go_to(ui, "1e9");
    const Snapshot whole = ui.world().state().cells;
    ui.click("β", 0.5);
    CHECK(ui.world().rule()->cells().continuous());
    CHECK(ui.world().summary().population > 36);
    CHECK(ui.world().topology().bounds.size().area() < 100'000);
    ui.keys("...");
    CHECK(read_scene(scene_text(ui.workspace().mode().scene_to_save()), "a.toml", {}, wide_picture).run.plane);
    ui.click("β", 1);
    CHECK((ui.world().state().cells == whole));
    CHECK(generation_of(ui) == "1,000,000,000");
    go_to(ui, "60");
    CHECK(ui.world().summary().population == 46);
}

TEST_CASE("a huge world neither freezes space-time, the pencil or a new soup, nor is saved as its melted part") {
    Scene scene = paused("gosper-gun");
    const auto world = make_hybrid_world(start_state(scene.run));
    world->advance(40'000'000);
    scene.run.start = world->state().cells;
    scene.run.topology = world->topology();
    scene.presentation.camera = Camera::fitting(world->summary().box, wide_picture);
    UiDriver ui(scene);
    ui.drag(ui.window().shown().centre(), ui.window().shown().centre() + Point{200, 0});
    CHECK_THAT(ui.messages(), says("Zoom in to draw"));
    go_to(ui, "1e12");
    CHECK_FALSE(ui.workspace().mode().frame().log.replays_quickly(ui.workspace().mode().run(), 100));
    CHECK(keeps_work("a.mc", ui.scene(), {}));
    ui.click("β", 0.5);
    CHECK_FALSE(keeps_work("a.npy", ui.scene(), {}));
    ui.click("β", 1);
    ui.keys("n");
    CHECK(ui.world().summary().box.width <= default_soup_size.width);
}

} // namespace betalife::test
