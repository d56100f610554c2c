#include "engine/formats/images/picture.hpp"
#include "tests/support/system.hpp"
#include "tests/support/ui_driver.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

const Grower::Result& finished_growth(UiDriver& ui) {
    const Grower& grower = ui.workspace().grower();
    ui.until([&] { return ui.workspace().tasks().empty() && grower.result() && grower.result()->final; });
    ui.frames(3);
    return *grower.result();
}

} // namespace

TEST_CASE("typed words grow while the world runs, and Stop keeps a start that plays up to its picture") {
    UiDriver ui(builtin_scene("glider"));
    ui.menu({"File", "Grow a picture…"});
    ui.keys("Hi");
    ui.type_into("Seconds value", "900");
    ui.click("Start growing");
    const Generation before = ui.world().generation();
    const Grower& grower = ui.workspace().grower();
    ui.until([&] {
        return grower.result() && grower.result()->growth.likeness_at_end > 0.5 && ui.world().generation() > before;
    });
    CHECK(ui.shows("Grown picture"));
    ui.type_into("Words to grow", "Other words"); // Enter does not drop the search
    ui.click("Stop growing");
    const Growth growth = finished_growth(ui).growth;
    CHECK_FALSE(growth.whole);
    CHECK(grower.result()->subject.scene.run.name == "Hi");

    ui.click("Play the grown start");
    ui.until([&] { return !ui.status().running; });
    CHECK(ui.world().generation() == 16);
    CHECK((ui.world().state().cells == growth.end));
    ui.ctrl('z');
    CHECK(ui.scene().run.name == "Glider");
    ui.click("Film the grown start");
    CHECK(ui.status().playhead.has_value());
    CHECK(ui.scene().film.track("speed") != nullptr);
}

TEST_CASE("a drawing's predecessor is found and saved, and opening it asks about the drawing") {
    const Scratch scratch;
    UiDriver ui(builtin_scene("glider"));
    ui.ctrl('n');
    ui.click("Rule");
    ui.click("Grow");
    ui.click("What to grow Drawing");
    ui.click("Start growing");
    ui.until([&] { return ui.messages().find("empty") != std::string::npos; });
    ui.draw({0, 0}, {3, 0});
    ui.click("Kind of growth");
    ui.click("Exact");
    ui.click("Start growing");
    CHECK(finished_growth(ui).growth.wrong_cells == 0);
    ui.click("Save the grown start");
    ui.keys(scratch.path("parent"));
    ui.key(input::Key::enter);
    const std::unique_ptr<World> saved =
        cpu_world(start_state(open_scene(scratch.path("parent.rle"), {}, wide_picture).run));
    saved->advance(2);
    CHECK(picture_of(saved->state().cells) == "oooo");
    ui.click("Play the grown start");
    CHECK(ui.shows("Don't save"));
}

TEST_CASE("a picture that is dropped on the open Grow panel becomes its target, under the discrete rule") {
    const Scratch scratch;
    Image picture({60, 40}, Pixel{0, 0, 0, 255});
    picture.paste(Image({24, 20}, Pixel{255, 255, 255, 255}), {10, 10});
    UiDriver ui(builtin_scene("glider", {.rule = "HighLife", .settings = {{"", "beta", "90"}}}));
    ui.menu({"File", "Grow a picture…"});
    ui.send({input::FileDropped{scratch.write("logo.png", encode_png(picture))}});
    CHECK(ui.scene().run.name == "Glider");
    ui.type_into("Seconds value", "0.1");
    ui.click("Start growing");
    const Growth& growth = finished_growth(ui).growth;
    CHECK(growth.area.size() == Size{60, 40});
    CHECK(growth.start.rule->notation() == "B36/S23");
    CHECK_FALSE(growth.start.rule->cells().continuous());
}

} // namespace betalife::test
