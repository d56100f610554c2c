#include "engine/film/playback.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "engine/worlds/cpu_worlds.hpp"
#include "tests/support/system.hpp"
#include "tests/support/tables.hpp"
#include "tests/support/ui_driver.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

Scene paused_under(const std::string& rule) {
    Scene scene = builtin_scene("glider", {.rule = rule});
    scene.paused = true;
    return scene;
}

} // namespace

TEST_CASE("the state picker chooses what is drawn, and is there only when there is a choice") {
    UiDriver ui(paused_under("Life"));
    CHECK(!ui.shows("State"));
    ui.type_into("Rule text", "wireworld");
    ui.click("State");
    ui.click("State 3");
    ui.draw({5, 0}, {8, 0});
    ui.keys("9");
    ui.draw({5, 0}, {5, 0});
    ui.keys("00");
    ui.draw({6, 0}, {6, 0});
    CHECK(picture_of(ui.world().read({5, 0, 4, 1})) == "2o33");
}

TEST_CASE("a dropped or pasted rule file keeps the cells, and serves the patterns that are pasted next") {
    const Scratch scratch;
    UiDriver ui(paused_under("Life"));
    ui.send({input::FileDropped{scratch.write("any.rule", table_text(3, "oneDimensional", "none", "1,0,0,2"))}});
    CHECK(ui.world().rule()->notation() == "Trial");
    CHECK(ui.world().summary().population == 5);
    ui.desktop.copied = table_text(4, "oneDimensional", "none", "1,0,0,3");
    ui.ctrl('v');
    CHECK(ui.world().rule()->cells().states() == 4);
    ui.ctrl('z');
    CHECK(ui.world().rule()->cells().states() == 3);

    ui.desktop.copied = "x = 1, y = 1, rule = Trial\nA!";
    ui.ctrl('o', true);
    ui.keys(".");
    CHECK(picture_of(ui.world().state().cells) == "2");
    CHECK(same_definition(*scene_of(scene_text(ui.scene())).run.rule, *ui.world().rule()));
    ui.desktop.copied = table_text(3, "oneDimensional", "none", "1,0");
    ui.ctrl('v');
    CHECK_THAT(ui.messages(), says("line 6"));
}

TEST_CASE("a pasted rule asks no question, says which states it drops, and brings its hexagons") {
    UiDriver ui(paused_under("WireWorld"));
    ui.draw({5, 0}, {8, 0});
    ui.desktop.copied = table_text(3, "hexagonal", "none", "");
    ui.ctrl('v');
    CHECK(ui.world().rule()->notation() == "Trial");
    CHECK_THAT(ui.messages(), says("only 3 states"));
    CHECK(ui.scene().presentation.look.cell_shape == Look::hexagon);
}

TEST_CASE("a rule file that also holds a pattern asks before it replaces unsaved work") {
    const Scratch scratch;
    const std::string table = table_text(3, "Moore", "none", "");
    UiDriver ui(paused_under("Life"));
    ui.draw({5, 0}, {8, 0});
    ui.send({input::FileDropped{scratch.write("alone.rule", table)}});
    CHECK_FALSE(ui.shows("Don't save"));
    ui.send({input::FileDropped{scratch.write("both.rule", "x = 1, y = 1, rule = Trial\nA!\n" + table)}});
    CHECK(ui.world().summary().population == 9);
    ui.click("Don't save");
    CHECK(ui.world().summary().population == 1);
}

TEST_CASE("one key converts to LifeHistory and back, and β drops the marks with a note") {
    UiDriver ui(paused_under("HighLife"));
    ui.keys("j....");
    CHECK(ui.world().rule()->notation() == "B36/S23History");
    const Snapshot with_trail = ui.world().state().cells;
    CHECK(with_trail.size() == Size{4, 4});
    ui.keys("j");
    CHECK(ui.world().rule()->notation() == "B36/S23");
    CHECK(ui.world().state().cells.size() == Size{3, 3});
    ui.ctrl('z');
    ui.type_into("β value", "200");
    CHECK(ui.world().summary().population == 5);
    CHECK_THAT(ui.messages(), says("Only the live cells"));
    ui.ctrl('z');
    CHECK((ui.world().state().cells == with_trail));
}

TEST_CASE("the World panel joins the sides, and a take keeps joins, tables and drawn states") {
    const Scratch scratch;
    Scene scene = builtin_scene("glider", {.rule = "B3/S23:T30,20"});
    UiDriver ui(scene, {.video_folder = scratch.path(),
                        .exports = {{"", "resolution", "320x180"}},
                        .settings = ui::Settings{.open_sections = {ui::Section::rule, ui::Section::world}}});
    ui.keys("r");
    ui.type_into("Shift across", "7");
    CHECK(describe(ui.world().topology()) == "30x20 torus shifted by 7");
    ui.menu({"Shape", "Klein bottle", "Shift by one"});
    CHECK(describe(ui.world().topology()) == "30x20 Klein bottle shifted by 1");
    ui.desktop.copied = table_text(3, "oneDimensional", "none", "");
    ui.ctrl('v');
    ui.keys("0");
    ui.draw({0, 0}, {2, 0});
    ui.keys("r");
    const WorldState recorded = ui.world().state();
    ui.until([&] { return ui.videos().has_take(); });
    ui.menu({"Film", "Open the last take"});
    ui.click("Don't save");

    Playback playback(scene_of(scene_text(ui.scene())), make_cpu_world);
    playback.step(recorded.generation + 1);
    CHECK(playback.run().world().topology() == recorded.topology);
    CHECK((playback.run().world().state().cells == recorded.cells));
    CHECK(recorded.cells.at({1, 0}) == 2);
}

} // namespace betalife::test
