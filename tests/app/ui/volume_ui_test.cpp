#include "tests/support/system.hpp"
#include "tests/support/ui_driver.hpp"
#include "tests/support/volumes.hpp"

namespace betalife::test {

TEST_CASE("a rule in three dimensions opens a volume with its own controls, and Undo returns to the plane") {
    UiDriver ui(builtin_scene("glider"), {}, {900, 700});
    CHECK_FALSE(ui.shows("Volume"));
    ui.type_into("Rule text", "4555");
    CHECK(ui.world().depth() == 64);
    CHECK(ui.scene().presentation.view.kind == View::volume);
    CHECK(ui.shows("Volume"));
    CHECK_FALSE(ui.shows("Terrain"));
    ui.click("Birth 26");
    CHECK(ui.world().rule()->notation() == "3D4,5/5,26");
    ui.ctrl('z');
    ui.ctrl('z');
    CHECK(ui.world().depth() == 0);
    CHECK(ui.world().summary().population == 5);
    CHECK(ui.scene().presentation.view.kind == View::flat);
}

TEST_CASE("the pencil draws on the chosen slice in both views, and the volume is saved") {
    UiDriver ui(builtin_scene("glider"), {}, {900, 700});
    ui.menu({"File", "New empty volume"});
    ui.keys("daa");
    CHECK(ui.shows("Slice"));
    ui.draw({1, 2}, {3, 2});
    CHECK(ui.world().volume()->summary().box == Box3{{13, 14, 14}, {3, 1, 1}});
    ui.keys("1zzz");
    ui.draw({-4, 0}, {-4, 0});
    CHECK(ui.world().volume()->get({8, 12, 11}) == 1);
    CHECK(ui.world().summary().population == 4);

    ui.click("World");
    ui.type_into("Slices", "3");
    CHECK(ui.world().summary().population == 1);
    CHECK_THAT(ui.messages(), says("cut off"));
    ui.ctrl('z');

    const Scratch scratch;
    ui.ctrl('s');
    ui.keys(scratch.path("a"));
    ui.key(input::Key::enter);
    ui.menu({"File", "Save a mesh…"});
    ui.keys(scratch.path("a"));
    ui.key(input::Key::enter);
    CHECK(*read_document(scratch.read("a.rle3")).cells.volume() == *ui.world().volume());
    CHECK(scratch.read("a.stl").size() == 84 + 50 * 2 * (14 + 6));
}

TEST_CASE("a volume is identified, checked by the CPU and melted in the window") {
    UiDriver ui(scene_of(bays_glider), {}, {900, 700});
    ui.keys("ic");
    ui.until([&] {
        return !ui.studies().identity().empty() && ui.status().check.value_or(RunStatus::Check{}).generations > 0;
    });
    CHECK_FALSE(ui.status().check.value_or(RunStatus::Check{}).result.mismatch);
    ui.type_into("β value", "90");
    ui.frames(8);
    CHECK(ui.world().rule()->cells().continuous());
    CHECK(ui.world().summary().population == near(10, 0.1));
}

TEST_CASE("a flat run's latest generations are saved as a mesh") {
    Scene scene = builtin_scene("block");
    scene.paused = true;
    UiDriver ui(scene, {}, {900, 700});
    ui.keys("....");
    const Scratch scratch;
    ui.menu({"File", "Save a mesh…"});
    ui.keys(scratch.path("a"));
    ui.key(input::Key::enter);
    CHECK(scratch.read("a.stl").size() == 84 + 50 * 2 * (5 * 8 + 2 * 4));
}

} // namespace betalife::test
