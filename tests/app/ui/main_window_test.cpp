#include "app/ui/shell/menu_commands.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/system.hpp"
#include "tests/support/ui_driver.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

using input::Key;

Scene small_soup(double density = 0.35) {
    return soup_scene({.grid = Size{64, 40}, .density = density}, {1048, 678});
}

} // namespace

TEST_CASE("the transport runs, pauses, steps and resets") {
    UiDriver ui(small_soup());
    const Snapshot start = start_state(ui.scene().run).cells;
    ui.click("Run or pause");
    const Generation paused = ui.world().generation();
    CHECK(paused > 0);
    ui.click("Step");
    ui.keys("...");
    CHECK(ui.world().generation() == paused + 4);
    ui.ctrl('r');
    CHECK((ui.world().state().cells == start));
    CHECK(ui.workspace().meters().summary().population == start.summary().population);
    ui.click("New soup");
    CHECK((ui.world().state().cells != start));
    ui.keys("   ");
    CHECK(ui.status().running);
}

TEST_CASE("speed goes from one generation a second to unlimited") {
    UiDriver ui(small_soup());
    ui.click("Speed", 0);
    CHECK(ui.value("speed") == 1);
    ui.keys("++-+");
    CHECK(ui.value("speed") == 5);
    ui.click("Speed", 1);
    CHECK(ui.value("speed") == infinity);
    ui.until([&] { return ui.world().generation() > 2000; });
}

TEST_CASE("a paused window asks for no frames") {
    UiDriver ui(small_soup());
    CHECK(ui.window().idle_timeout() == 0);
    ui.keys(" ]");
    ui.until([&] { return ui.window().idle_timeout() == infinity; });
}

TEST_CASE("the beta slider is logarithmic, and its last notch is the discrete rule") {
    UiDriver ui(small_soup());
    ui.click("β", 0);
    CHECK(ui.value("beta") == 1);
    ui.click("β", 0.47);
    CHECK(ui.value("beta") == near(std::sqrt(200), 2));
    ui.click("β", 1);
    CHECK(ui.value("beta") == infinity);
    ui.type_into("β value", "68.5");
    CHECK(ui.value("beta") == 68.5);
    ui.type_into("β value", "-1");
    CHECK(ui.value("beta") == 68.5);
    CHECK_THAT(ui.messages(), says("above 0"));
    CHECK(ui.status().running); // Enter went to the field alone
    for (const Landmark& landmark : life::beta_landmarks())
        CHECK(ui.shows(landmark.name));
}

TEST_CASE("the Rule panel sets the rule and its parameters") {
    UiDriver ui(welcome_scene({}, {1048, 678}));
    const std::string at_first = describe(*ui.scene().run.rule);
    ui.click("Birth 6");
    ui.click("Survival 2");
    CHECK(ui.scene().run.rule->notation() == "B36/S3");
    ui.click("Preset");
    ui.click("Day & Night");
    CHECK(ui.scene().run.rule->notation() == "B3678/S34678");
    ui.type_into("Rule text", "%s%n");
    CHECK_THAT(ui.messages(), says("%s%n"));
    ui.type_into("Rule text", "23/3");
    CHECK(describe(*ui.scene().run.rule) == at_first);

    ui.click("Threshold", 1);
    ui.type_into("Time step value", "0.25");
    CHECK(ui.value("threshold") == 0.5);
    CHECK(ui.value("dt") == 0.25);
    ui.click("Reset parameters");
    CHECK(ui.value("threshold") == 0.3);
    CHECK(ui.value("dt") == 1);
}

TEST_CASE("the World panel sets size, edges and the soup") {
    UiDriver ui(small_soup());
    ui.keys(" ");
    ui.click("World");
    ui.type_into("Width", "100");
    ui.click("Edges dead");
    CHECK(describe(ui.world().topology()) == "100x40 with dead edges");
    ui.type_into("Height", "4000000000");
    CHECK_THAT(ui.messages(), says("limit"));
    ui.type_into("Density value", "0.8");
    ui.type_into("Seed", "77");
    CHECK((ui.world().state().cells.read() == make_soup({100, 40}, {0.8, 77})));
}

TEST_CASE("the pointer draws, erases, pans and zooms") {
    UiDriver ui(small_soup(0));
    ui.keys(" ");
    ui.drag(ui.pixel_of({-3, 2}), ui.pixel_of({3, 2}));
    CHECK((ui.world().summary().box == Rect{-3, 2, 7, 1}));
    ui.drag(ui.pixel_of({0, 0}), ui.pixel_of({0, 4}), input::Button::right);
    CHECK(picture_of(ui.world().state().cells) == "ooo.ooo");
    const Point lit = ui.pixel_of({3, 2});
    CHECK(distance(ui.screenshot()(lit.x, lit.y), ui.scene().presentation.look.palette().at(1)) <= 2);

    ui.drag(lit, lit + Point{40, -30}, input::Button::middle);
    CHECK((ui.pixel_of({3, 2}) == lit + Point{40, -30}));
    const double span = ui.scene().presentation.camera.span;
    ui.send({input::WheelTurned{2}});
    ui.until([&] { return !ui.window().context().glide.active(); });
    CHECK(ui.scene().presentation.camera.span == near(span / 1.25 / 1.25, 1e-9));
    CHECK(std::abs(ui.pixel_of({3, 2}).x - lit.x - 40) <= 1);
    CHECK(ui.world().summary().population == 6);
}

TEST_CASE("the CPU check reports in the status bar") {
    UiDriver ui(GENERATE(small_soup(), welcome_scene({}, wide_picture)));
    ui.keys("c");
    ui.until([&] { return ui.status().check.value_or(RunStatus::Check{}).generations >= 3; });
    CHECK_FALSE(ui.status().check.value_or(RunStatus::Check{}).result.mismatch);
    CHECK(ui.shows("CPU check"));
}

TEST_CASE("recording films the canvas at its own size, and asks before it overwrites") {
    const Scratch scratch;
    const std::string path = scratch.write("take.mp4", "earlier work");
    UiDriver ui(small_soup());
    ui.click("Export");
    ui.type_into("Resolution text", "319x200");
    ui.type_into("Video name", path);
    ui.click("Record");
    ui.click("Cancel");
    CHECK_FALSE(ui.videos().recording());

    ui.click("Record");
    const bool replace = GENERATE(false, true);
    ui.click(replace ? "Replace" : "Keep both");
    ui.until([&] { return ui.recorded() >= 0.5; });
    const Seconds length = ui.recorded();
    CHECK(scratch.read("take.mp4") == "earlier work");
    ui.keys("r");
    ui.until([&] { return !ui.videos().recording(); });

    CHECK(ui.videos().last_path() == (replace ? path : scratch.path("take 2.mp4")));
    CHECK_THAT(ui.messages(), says(ui.videos().last_path()));
    const std::vector<Image> frames = decode_video(ui.videos().last_path());
    REQUIRE(std::ssize(frames) == std::lround(length * 30));
    CHECK((frames.front().size() == Size{320, 200}));
    CHECK(scratch.names().size() == (replace ? 1 : 2));
}

TEST_CASE("a bad drop leaves the world as it was") {
    const Scratch scratch;
    UiDriver ui(small_soup());
    ui.keys(" ");
    const Snapshot before = ui.world().state().cells;
    ui.send({input::FileDropped{scratch.write("bad.json", "[[0,1],[1]]")}});
    CHECK_THAT(ui.messages(), says("bad.json: line 1"));
    CHECK((ui.world().state().cells == before));
    ui.send({input::FileDropped{scratch.write("good.rle", "#N Three\n3o!")}});
    CHECK(picture_of(ui.world().state().cells) == "ooo");
    CHECK(ui.scene().run.name == "Three");
    CHECK_THAT(ui.desktop.title, says("good.rle"));
}

TEST_CASE("each menu id has one command, and no two share a name, or a key but for the arrows") {
    for (int id = 0; id <= static_cast<int>(ui::MenuId::close_tab); ++id)
        CHECK(std::ranges::count(ui::menu_commands(), static_cast<ui::MenuId>(id), &ui::MenuCommand::id) == 1);
    std::set<std::string_view> seen;
    for (const ui::MenuCommand& menu_command : ui::menu_commands()) {
        CHECK(seen.insert(menu_command.label.name).second);
        CHECK((menu_command.label.key.empty() || menu_command.label.name.starts_with("Nudge") ||
               seen.insert(menu_command.label.key).second));
    }
}

} // namespace betalife::test
