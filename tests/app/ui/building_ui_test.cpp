#include "tests/support/system.hpp"
#include "tests/support/ui_driver.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

using input::Key;

/// Paused, with cells of about 12 pixels, and with no message over the canvas.
class BuildingUi : public UiDriver {
public:
    explicit BuildingUi(std::string_view rows, ui::Startup startup = {})
        : UiDriver(scene_with(rows), without_hint(std::move(startup))) {}

    [[nodiscard]] const ui::Context& context() { return window().context(); }
    [[nodiscard]] Rect selection() { return context().selection.area(); }
    [[nodiscard]] std::string cells() const { return picture_of(world().state().cells); }
    void shift(char letter) { send({input::Typed{static_cast<char32_t>(letter), true}}); }
    void hover(Point cell) { send({input::PointerMoved{corner_of(pixel_of(cell))}}); }
    void select(Point from, Point to) {
        keys("s");
        key(Key::escape);
        draw(from, to);
    }
    std::string identified() {
        keys("i");
        until([&] { return workspace().tasks().empty(); });
        return studies().identity();
    }

private:
    static Scene scene_with(std::string_view rows) {
        const RunSpec run{.name = "bench",
                          .start = Snapshot(cells_from(rows)),
                          .topology = {Rect::centred({64, 64}), Edges::all(Edge::infinite)},
                          .rule = default_rule()};
        return {run, {.camera = {{}, 56}}, {}, true};
    }
    static ui::Startup without_hint(ui::Startup startup) {
        if (startup.config_folder.empty())
            startup.settings = {.show_hint = false};
        return startup;
    }
};

} // namespace

TEST_CASE("two gliders are drawn, aimed and timed to collide, with the mouse and keys alone") {
    BuildingUi ui(".");
    ui.draw({-9, -8}, {-9, -8});
    ui.draw({-8, -7}, {-8, -7});
    ui.draw({-10, -6}, {-8, -6});
    ui.select({-13, -11}, {-5, -3});
    ui.shift('s');
    CHECK(ui.selection() == Rect{-10, -8, 3, 3});
    CHECK_THAT(ui.identified(),
               says("The selection, 3x3 at (-10, -8)") && says("c/4 diagonal") && says("glider") && says("xq4_153"));

    // Its mirror image, one generation later and one cell further up.
    ui.ctrl('c');
    ui.ctrl('v');
    ui.hover({5, -7});
    ui.keys("x");
    ui.ctrl(' ');
    ui.key(Key::up);
    ui.key(Key::enter);
    CHECK_FALSE(ui.status().running);
    const std::string built = ui.cells();
    CHECK(built == ".o............o.o/..o...........oo./ooo............o.");
    ui.key(Key::escape);
    CHECK_THAT(ui.identified(),
               says("The whole world") && says("still life, after 25 generations") && says("known as pond"));

    ui.keys("g");
    ui.keys("100");
    ui.key(Key::enter);
    ui.until([&] { return ui.status().generation == 100; });
    CHECK(ui.cells() == ".oo./o..o/o..o/.oo.");
    ui.ctrl('z');
    CHECK((ui.status().generation == 0 && ui.cells() == built));
    ui.ctrl('z');
    CHECK(ui.cells() == ".o./..o/ooo");
}

TEST_CASE("a selection is dragged and nudged over other cells, and leaves them as they were") {
    BuildingUi ui("oo..o../oo..o../....o..");
    ui.select({0, 0}, {1, 1});
    for (int presses = 0; presses < 6; ++presses)
        ui.key(Key::right);
    for (int presses = 0; presses < 2; ++presses) // back to where it covers the blinker, and on again
        ui.ctrl('z');
    ui.send({input::KeyPressed{Key::right}, input::KeyPressed{Key::right}});
    CHECK(ui.cells() == "o.oo/o.oo/o...");
    CHECK(ui.selection() == Rect{6, 0, 2, 2});
    ui.draw({7, 1}, {3, 4});
    CHECK(ui.cells() == "..o/..o/..o/oo./oo.");
    ui.key(Key::left, {.shift = true});
    CHECK(ui.selection() == Rect{-8, 3, 2, 2});
    ui.ctrl('z');
    ui.ctrl('z');
    CHECK((ui.selection() == Rect{6, 0, 2, 2} && ui.cells() == "o.oo/o.oo/o..."));

    const Camera camera = ui.scene().presentation.camera;
    ui.keys("d");
    ui.key(Key::right);
    CHECK((ui.selection() == Rect{6, 0, 2, 2} && ui.scene().presentation.camera != camera));
}

TEST_CASE("the selection follows Undo also when the oldest steps have been dropped") {
    BuildingUi ui("oo/oo");
    ui.select({0, 0}, {1, 1});
    std::vector<input::Event> presses;
    presses.reserve(210);
    for (int press = 0; press < 210; ++press)
        presses.emplace_back(input::KeyPressed{press < 204 ? (press % 2 == 0 ? Key::right : Key::left) : Key::down});
    ui.send(presses);
    ui.ctrl('z');
    CHECK((ui.selection() == Rect{0, 5, 2, 2} && ui.world().summary().box == ui.selection()));
}

TEST_CASE("a selection is not advanced across the seam of a torus") {
    UiDriver ui(scene_of("x = 3, y = 3, rule = B3/S23:T8,8\nbo$2bo$3o!"));
    ui.keys(" ");
    ui.ctrl('r');
    ui.ctrl('a');
    ui.send(std::vector<input::Event>(16, input::KeyPressed{Key::letter, ' ', {.ctrl = true}}));
    CHECK(ui.world().summary().population == 5);
    CHECK_THAT(ui.messages(), says("would cross a side"));
}

TEST_CASE("the selection, or all but the selection, advances by itself, and the outside is cleared") {
    BuildingUi ui("ooo....ooo");
    ui.select({0, 0}, {2, 0});
    ui.ctrl(' ');
    CHECK(ui.cells() == "o......../o.....ooo/o........");
    CHECK(ui.selection() == Rect{0, -1, 3, 3});
    ui.shift(' ');
    CHECK(ui.cells() == "o......o/o......o/o......o");
    CHECK((ui.status().generation == 0 && !ui.status().running));
    ui.key(Key::erase, {.shift = true});
    CHECK(ui.cells() == "o/o/o");
    ui.select({9, 9}, {12, 12});
    ui.shift('s');
    CHECK_THAT(ui.messages(), says("no cells to shrink to"));
}

TEST_CASE("the paste mode is chosen by a key or a button") {
    BuildingUi ui("oo.oo");
    ui.desktop.set_clipboard("x = 3, y = 1\n3o!");
    ui.ctrl('v');
    ui.click("Paste by xor");
    ui.draw({2, 0}, {2, 0});
    CHECK(ui.cells() == "o.o.o");
    ui.shift('m');
    CHECK_THAT(ui.messages(), says("“and”"));
    CHECK(ui.context().toolbox.tool() == ui::Tool::pencil);
    ui.shift('e'); // Shift changes nothing where it has no use
    CHECK(ui.context().toolbox.tool() == ui::Tool::eraser);
}

TEST_CASE("the pencil erases from a live cell, and draws a straight line with Shift") {
    BuildingUi ui("ooooo");
    ui.draw({1, 0}, {2, 0});
    CHECK(ui.cells() == "o..oo");
    const auto at = [&](Point cell) { return input::PointerMoved{corner_of(ui.pixel_of(cell))}; };
    ui.send({at({0, 0}), input::ButtonChanged{input::Button::left, true, {.shift = true}}, at({-9, 4}), at({2, 2})});
    CHECK(ui.cells() == "o..oo");
    ui.send({input::ButtonChanged{input::Button::left, false}});
    CHECK(ui.cells() == "o..oo/.o.../..o..");
}

TEST_CASE("each tab has its own world and undo, and cells are pasted from one into another") {
    BuildingUi ui(".o./..o/ooo");
    ui.keys(" ");
    ui.ctrl('n', true);
    CHECK((ui.context().tabs.names == std::vector<std::string>{"bench", "scratch"} && !ui.status().running));
    ui.draw({0, 0}, {3, 0});
    ui.ctrl('a');
    ui.ctrl('c');
    ui.click("Tab 1");
    const Generation left_at = ui.status().generation;
    CHECK((ui.status().running && left_at < 12));
    ui.keys(" ");
    ui.ctrl('v');
    ui.draw({-9, -9}, {-9, -9});
    CHECK(ui.world().summary().population == 9);
    ui.ctrl('d');
    CHECK((ui.context().tabs.names.back() == "*bench copy" && ui.world().summary().population == 9));
    ui.ctrl('w');
    ui.click("Don't save");
    CHECK((ui.context().tabs.names.size() == 2 && ui.cells() == "oooo"));
    ui.ctrl('z');
    CHECK(ui.world().summary().population == 0);
    ui.key(Key::tab, {.ctrl = true});
    CHECK(ui.world().summary().population == 9);
}

TEST_CASE("closing a tab and quitting ask about the unsaved work of each") {
    const Scratch scratch;
    BuildingUi ui("oo/oo", {.state_folder = scratch.path()});
    ui.draw({5, 5}, {7, 5});
    for (int tab = 0; tab < 2; ++tab) {
        ui.ctrl('n', true);
        ui.draw({0, 0}, {tab + 3, 0});
    }
    ui.click("Close tab 2");
    ui.click("Cancel");
    CHECK(ui.context().tabs.names.size() == 3);
    ui.click("Close tab 2");
    ui.click("Don't save");
    CHECK(ui.context().tabs.names == std::vector<std::string>{"*bench", "*scratch"});

    ui.ctrl('q');
    ui.click("Don't save");
    CHECK((!ui.context().quit_requested && ui.cells() == "ooooo"));
    ui.click("Cancel");
    ui.click("Tab 1");
    CHECK_FALSE(ui.context().quit_requested);
    ui.ctrl('q');
    ui.click("Don't save");
    ui.click("Don't save");
    CHECK(ui.context().quit_requested);
    CHECK(ui.window().close().empty());
    CHECK(Recovery(scratch.path()).files(Recovery::Kind::unsaved).size() == 3);
    CHECK_THAT(scratch.read("last-world.toml"), says("scratch"));
}

TEST_CASE("the census lists a world's objects, and a click goes to each in turn") {
    BuildingUi ui(".oo/oo./.o.");
    ui.shift('i');
    ui.until([&] { return ui.shows("Object xq4_153"); });
    std::set<Coord> seen;
    for (int clicks = 0; clicks < 2; ++clicks) {
        ui.click("Object xq4_153");
        ui.until([&] { return ui.status().generation == 1103 && !ui.context().glide.active(); });
        CHECK(ui.world().read(ui.selection()).summary().population == 5);
        CHECK(ui.scene().presentation.camera.visible(ui.context().picture).contains(ui.selection()));
        seen.insert(ui.selection().y);
    }
    CHECK(seen.size() == 2);
    CHECK_THAT(ui.messages(), says("glider 2 of 6"));
    ui.ctrl('z');
    ui.until([&] { return !ui.context().glide.active(); });
    CHECK((ui.status().generation == 0 && ui.shows("Object xq4_153") && ui.selection().empty()));
    CHECK(ui.scene().presentation.camera.visible(ui.context().picture).contains(Point{1, 1}));
    ui.draw({5, 5}, {5, 5});
    CHECK_FALSE(ui.shows("Object xq4_153"));
}

TEST_CASE("a census of soups is saved, and a click opens a soup at that object") {
    const Scratch scratch;
    BuildingUi ui(".", {.config_folder = scratch.path()});
    ui.menu({"Rule", "Census"});
    ui.click("Census of Random soups");
    ui.type_into("Census Soups", "60");
    ui.click("Count");
    ui.until([&] { return ui.workspace().tasks().empty(); });
    ui.frames(2);
    CHECK(ui.workspace().census().result(true)->census.soups() == 60);
    ui.click("Object xs4_33");
    ui.until([&] { return !ui.selection().empty() && !ui.status().destination; });
    CHECK_THAT(ui.scene().run.name, says("soup 1 of seed 1"));
    CHECK_THAT(ui.identified(), says("known as block"));
    ui.click("Save the census");
    ui.keys(scratch.path("counts.json"));
    ui.key(Key::enter);
    ui.until([&] { return ui.workspace().tasks().empty(); });
    CHECK_THAT(scratch.read("counts.json"), says("\"soups\": 60"));
}

TEST_CASE("a search of soups outlasts a census of the world, and quitting asks about it") {
    BuildingUi ui("oo/oo");
    ui.menu({"Rule", "Census", "Census of Random soups"});
    ui.type_into("Census Soups", "1e12");
    ui.click("Count");
    ui.shift('i');
    ui.until([&] { return ui.workspace().census().result(false) && ui.workspace().census().result(true); });
    CHECK(ui.workspace().tasks().status(TaskKind::counting));
    ui.ctrl('q');
    CHECK_FALSE(ui.context().quit_requested);
    ui.menu({"Cancel", "Cancel Counting"});
    ui.until([&] { return ui.workspace().tasks().empty(); });
    CHECK(ui.workspace().census().result(true)->census.soups() > 0);
}

TEST_CASE("the library lists a folder, searches its comments, and keeps it for the next start") {
    const Scratch scratch;
    std::filesystem::create_directories(scratch.path("mine/ships"));
    scratch.write("mine/ships/small.rle", "#C Found by Guy\nx = 3, y = 3\nbo$2bo$3o!");
    scratch.write("mine/still.cells", "!A block\nOO\nOO\n");
    scratch.write("mine/broken.rle", "x = 3, y = 3\n3?!");
    scratch.write("mine/notes.txt", "no pattern");
    {
        BuildingUi ui(".", {.config_folder = scratch.path()});
        ui.menu({"Rule", "Library", "Shelf", "Add a folder…"});
        ui.type_into("Folder", scratch.path("mine"));
        ui.click("Choose");
        ui.until([&] { return ui.shows("small") && !ui.context().library_panel.busy(); });
        CHECK((ui.shows("still") && ui.shows("broken") && !ui.shows("notes")));
        ui.type_into("Search", "guy ships");
        CHECK((ui.shows("small") && !ui.shows("still")));
        ui.click("Stamp small");
        ui.draw({0, 0}, {0, 0});
        CHECK(ui.cells() == ".o./..o/ooo");
    }
    BuildingUi ui(".", {.config_folder = scratch.path()});
    ui.menu({"Shelf", "Shelf mine"});
    ui.until([&] { return ui.shows("still"); });
    ui.click("still");
    ui.until([&] { return ui.cells() == "oo/oo"; });
    ui.menu({"Shelf", "Forget this folder"});
    CHECK(ui.context().preferences.settings().library_folders.empty());
}

} // namespace betalife::test
