#include "engine/formats/registry.hpp"
#include "tests/support/system.hpp"
#include "tests/support/ui_driver.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {

TEST_CASE("the file browser opens and saves, and recent files come back at the next start") {
    const Scratch scratch;
    const Scratch config;
    std::filesystem::create_directory(scratch.path("inner"));
    const std::string path = scratch.write("inner/100% ##1.cells", "OO\nOO");
    {
        UiDriver ui(builtin_scene("glider"), {.config_folder = config.path()});
        ui.ctrl('o');
        ui.type_into("Folder", scratch.path());
        ui.click("inner");
        ui.click("100% ##1.cells");
        ui.click("Choose");
        CHECK(picture_of(ui.world().state().cells) == "oo/oo");

        ui.click("File");
        ui.click("Save as…");
        ui.keys("block");
        ui.key(input::Key::enter);
        CHECK_THAT(scratch.read("inner/block.rle"), says("2o$2o!"));
        ui.click("File");
        ui.click("Save as…");
        ui.keys("100% ##1.cells");
        ui.click("Choose");
        CHECK(ui.shows("Keep both"));
    }
    UiDriver ui(builtin_scene("glider"), {.config_folder = config.path()});
    ui.click("File");
    ui.click("Open recent");
    ui.click(path);
    CHECK(picture_of(ui.world().state().cells) == "oo/oo");
}

TEST_CASE("the clipboard opens as a world, or leaves the world as it was") {
    UiDriver ui(builtin_scene("pulsar"));
    ui.keys(" ");
    ui.desktop.copied = "x = 3, y = 1, rule = NoSuch\n3o!";
    ui.ctrl('o', true);
    CHECK_THAT(ui.messages(), says("the clipboard") && says("NoSuch"));
    CHECK(ui.scene().run.name == "Pulsar");
    ui.desktop.copied = "x = 3, y = 1, rule = /2/3\nABA!";
    ui.ctrl('o', true);
    CHECK(picture_of(ui.world().state().cells) == "o2o");
    ui.click("β", 0.5); // this rule has no continuous form
    CHECK(ui.value("beta") == infinity);
}

TEST_CASE("melting a pattern on the plane moves it to a torus that covers it and the view") {
    UiDriver ui(builtin_scene("gosper-gun"));
    ui.keys(" ");
    const Snapshot before = ui.world().state().cells;
    const Camera camera = ui.scene().presentation.camera;
    ui.click("β", 0.8);
    CHECK((ui.scene().run.topology == ui.world().topology()));
    CHECK((ui.scene().run.topology.edges == Edges::all(Edge::wrap)));
    CHECK(ui.scene().run.topology.bounds.contains(camera.visible(ui.window().shown().size())));
    CHECK((ui.scene().presentation.camera == camera));
    CHECK((ui.world().read(before.area()).converted(CellType::discrete()) == before.read()));
    CHECK_THAT(ui.messages(), says(describe(ui.scene().run.topology)));
}

TEST_CASE("settings of each version are read, and unreadable ones are set aside") {
    const ui::Settings settings = ui::parse_settings(read_bytes(FIXTURES "/settings-1.toml"));
    CHECK((settings ==
           ui::Settings{
               {{1280, 720}, 60}, {"/patterns/gun \"é\".rle"}, false, true, {ui::Section::rule, ui::Section::lab}}));
    const ui::Settings second = ui::parse_settings(read_bytes(FIXTURES "/settings-2.toml"));
    CHECK((second == ui::Settings{{{321, 201}, 60000.0 / 1001},
                                  {},
                                  false,
                                  true,
                                  {ui::Section::rule, ui::Section::census},
                                  "NVIDIA GeForce",
                                  true,
                                  {"/patterns/mine"},
                                  "https://example.org/life/"}));
    for (const ui::Settings& one : {settings, second})
        CHECK((ui::parse_settings(ui::settings_text(one)) == one));

    const Scratch config;
    const std::string unreadable = GENERATE("version = 99", "version = 1\nfps = = 3");
    config.write("settings.toml", unreadable);
    const UiDriver ui(builtin_scene("glider"), {.config_folder = config.path()});
    CHECK_THAT(ui.messages(), says("settings.toml"));
    CHECK(config.read("settings.unread.toml") == unreadable);
}

} // namespace betalife::test
