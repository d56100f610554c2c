#include "tests/support/ui_driver.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {

TEST_CASE("each wide family gets a soup, plots, sliders, the brush, rewind and the CPU check") {
    UiDriver ui(soup_scene({.grid = Size{96, 64}}, wide_picture));
    ui.keys(" ");
    ui.type_into("Rule text", GENERATE("lenia", "smoothlife", "bosco"));
    CHECK((ui.world().state().cells.read() ==
           ui.scene().run.rule->soup({96, 64}, {}).converted(ui.scene().run.rule->cells())));
    CHECK(ui.shows("Kernel plot"));
    CHECK(ui.shows("Growth plot"));
    const double before = ui.scene().run.rule->value(0);
    ui.click("First parameter", 0.45);
    CHECK(ui.world().rule()->value(0) != before);

    ui.keys("b");
    ui.drag(ui.pixel_of({-20, 0}), ui.pixel_of({20, 5}));
    ui.keys("...");
    const Snapshot third = ui.world().state().cells;
    ui.keys("..,,");
    CHECK((ui.world().state().cells == third));
    ui.keys("c ");
    ui.until([&] { return ui.status().check.value_or(RunStatus::Check{}).generations > 0; });
    CHECK_FALSE(ui.status().check.value_or(RunStatus::Check{}).result.mismatch);
}

TEST_CASE("the lab compares and sweeps the parameter that is chosen") {
    UiDriver ui(builtin_scene("orbium", {.grid = Size{48, 48}}),
                {.settings = ui::Settings{.open_sections = {ui::Section::lab}}});
    ui.click("Studied parameter");
    ui.click("Study sigma");
    ui.click("Compare");
    ui.type_into("Compared values", "0.02");
    CHECK(describe(*ui.worlds().in_pane(1).rule()) == "lenia sigma=0.02");
    ui.type_into("Sweep generations", "20");
    ui.click("Sweep");
    ui.until([&] { return ui.shows("Sweep plot"); });
    ui.click("Sweep plot", 0.5);
    CHECK(ui.value("sigma") == near(0.0173, 0.002));
}

TEST_CASE("a collection opens as a list to browse") {
    UiDriver ui(builtin_scene("glider"));
    ui.send({input::FileDropped{FIXTURES "/animals.json"}});
    CHECK(ui.scene().run.name == "Parvum probatum");
    ui.click("Entry A1-2");
    CHECK(ui.value("radius") == 9);
    ui.click("Entry B");
    CHECK_THAT(ui.messages(), says("Gradatum cannot be run"));
    ui.menu({"Shelf", "Shelf Built in"});
    CHECK_FALSE(ui.shows("Entry B"));
}

} // namespace betalife::test
