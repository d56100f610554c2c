#include "engine/base/text.hpp"
#include "engine/os/files.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/system.hpp"
#include "tests/support/ui_driver.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

Scene held(Scene scene) {
    scene.paused = true;
    return scene;
}

ui::Startup with_open(std::set<ui::Section> sections) {
    return {.settings = ui::Settings{.show_hint = false, .open_sections = std::move(sections)}};
}

std::string cells_in(const UiDriver& ui) {
    return picture_of(ui.world().state().cells);
}

} // namespace

TEST_CASE("select, cut, paste with a turned ghost, fill and clear, and undo all of it") {
    UiDriver ui(held(builtin_scene("glider")));
    ui.click("Select");
    ui.drag(ui.pixel_of({-2, -2}), ui.pixel_of({2, 2}));
    ui.click("Flip left-right");
    CHECK(cells_in(ui) == ".o./o../ooo");
    ui.ctrl('x');
    CHECK(ui.desktop.copied == "x = 3, y = 3, rule = B3/S23\nbo$o$3o!\n");
    CHECK(cells_in(ui).empty());

    ui.ctrl('v');
    ui.keys(">");
    const Point middle = ui.pixel_of({10, 5});
    ui.send({input::PointerMoved{corner_of(middle)}});
    const Point ghost = ui.pixel_of({9, 5});
    CHECK(ui.screenshot()(ghost.x, ghost.y).green > 150);
    CHECK(cells_in(ui).empty());
    ui.drag(middle, middle);
    CHECK(cells_in(ui) == "oo./o.o/o..");
    CHECK((ui.world().summary().box == Rect{9, 4, 3, 3}));

    ui.ctrl('f');
    CHECK(ui.world().summary().population > 7);
    ui.ctrl('a');
    ui.key(input::Key::erase);
    CHECK(cells_in(ui).empty());
    for (int step = 0; step < 5; ++step)
        ui.ctrl('z');
    CHECK(cells_in(ui) == ".o./..o/ooo");
    CHECK_FALSE(ui.status().can_undo);
    ui.ctrl('z', true);
    CHECK(cells_in(ui) == ".o./o../ooo");
}

TEST_CASE("the brush is soft, a stroke is one step, and copies keep their values") {
    UiDriver ui(held(soup_scene({.settings = {{"", "beta", "20"}}, .grid = Size{64, 40}, .density = 0}, {1048, 668})));
    ui.click("Brush");
    ui.type_into("Brush size value", "8");
    ui.type_into("Brush value value", "0.8");
    ui.drag(ui.pixel_of({0, 0}), ui.pixel_of({9, 0}));
    const auto value = [&](Coord x, Coord y) { return ui.world().read({x, y, 1, 1}).get({}); };
    CHECK(value(5, 0) == 0.8F);
    CHECK(value(5, 3) == near(0.8 * 0.64 * 0.64, 1e-6));
    CHECK(value(5, 5) == 0);

    ui.keys("s");
    ui.drag(ui.pixel_of({4, -4}), ui.pixel_of({6, 4}));
    ui.ctrl('c');
    ui.ctrl('z');
    CHECK(ui.world().summary().population == 0);
    ui.ctrl('v');
    ui.drag(ui.pixel_of({-10, 10}), ui.pixel_of({-10, 10}));
    CHECK(value(-10, 13) == near(0.8 * 0.64 * 0.64, 1e-6));
}

TEST_CASE("hovering tells a cell's value, its neighbours and its future, across a seam too") {
    UiDriver ui(held(scene_of("[[0,0,0,0],[1,0,0,1],[0,0,0,1],[0,0,0,0]]", {.edges = Edges::all(Edge::wrap)})));
    ui.send({input::PointerMoved{corner_of(ui.pixel_of({-2, 0}))}});
    const Probe probe = ui.studies().probe().value_or(Probe{});
    CHECK((probe.cell == Point{-2, 0}));
    CHECK(std::tuple(probe.value, probe.neighbour_sum, probe.next) == std::tuple(0.0F, 3.0F, 1.0F));
}

TEST_CASE("opening and resizing are undone too") {
    UiDriver ui(held(builtin_scene("pulsar", {.grid = Size{30, 30}})),
                with_open({ui::Section::world, ui::Section::library}));
    const Snapshot pulsar = ui.world().state().cells;
    ui.type_into("Width", "6");
    CHECK_THAT(ui.messages(), says("cut off"));
    ui.type_into("Search", "c/10 ZDR");
    CHECK_FALSE(ui.shows("Glider"));
    ui.click("Copperhead");
    CHECK(ui.scene().run.name == "Copperhead");
    ui.click("Undo");
    ui.click("Undo");
    CHECK((ui.world().state().cells == pulsar));
}

TEST_CASE("the library stamps patterns, and opens scenes with their look") {
    UiDriver ui(held(builtin_scene("block")), with_open({ui::Section::library}));
    ui.type_into("Search", "beehive");
    ui.until([&] { return ui.window().idle_timeout() > 0; }); // for the thumbnails
    const Rect row = ui.place("Beehive");
    Image thumbnail({48, 48});
    thumbnail.paste(ui.screenshot(), -row.corner());
    CHECK(mean_luminance(thumbnail) > 0.05);
    ui.click("Stamp Beehive");
    ui.drag(ui.pixel_of({12, 3}), ui.pixel_of({12, 3}));
    CHECK(ui.world().summary().population == 4 + 6);

    ui.type_into("Search", "crystals");
    ui.click("Striped crystals");
    ui.click("Don't save");
    CHECK(ui.value("dt") == 0.15);
    CHECK(ui.scene().presentation.look.palette().name() == "glacier");
}

TEST_CASE("stepping back and scrubbing give a chaotic run back bit for bit, with its changes") {
    UiDriver ui(held(soup_scene({.settings = {{"", "beta", "30"}}, .grid = Size{64, 40}}, {1048, 668})));
    const Snapshot start = ui.world().state().cells;
    ui.keys("..........");
    ui.type_into("β value", "12");
    ui.drag(ui.pixel_of({0, 0}), ui.pixel_of({9, 0}));
    ui.keys(".........");
    const Snapshot before_last = ui.world().state().cells;
    ui.keys(".");
    const Snapshot last = ui.world().state().cells;
    ui.click("Step back");
    CHECK((ui.world().state().cells == before_last));
    ui.click("Rewind", 0);
    CHECK((ui.world().state().cells == start));
    CHECK(ui.value("beta") == 30);
    ui.click("Rewind", 1);
    CHECK((ui.world().state().cells == last));
    CHECK(ui.status().changes->entries().front()->generation == 10);
    CHECK(ui.status().changes->entries().back()->generation == 10);
}

TEST_CASE("the Look panel changes the picture") {
    UiDriver ui(held(builtin_scene("block")), with_open({ui::Section::look}));
    const Point cell = ui.pixel_of({0, 0});
    const Point empty = ui.pixel_of({9, 9});
    ui.click("paper");
    CHECK(ui.screenshot()(empty.x, empty.y).green > 240);
    ui.click("custom");
    ui.type_into("Alive value", "#00ff80");
    CHECK(distance(ui.screenshot()(cell.x, cell.y), Colour::of(0x00FF80)) <= 2);
    for (const char* control :
         {"Cells round", "Colouring age", "Trails", "Glow", "Cross-fade", "Grid lines", "Follow the cells"}) {
        const Look before = ui.scene().presentation.look;
        ui.click(control);
        CHECK((ui.scene().presentation.look != before));
    }
    ui.key(input::Key::left);
    CHECK_FALSE(ui.scene().presentation.look.follow);
}

TEST_CASE("the Measure panel graphs, identifies and saves") {
    const Scratch scratch;
    UiDriver ui(held(builtin_scene("pulsar")), with_open({ui::Section::measure}));
    ui.keys("....,");
    ui.click("Identify");
    ui.until([&] { return !ui.studies().identity().empty(); });
    CHECK_THAT(ui.studies().identity(), says("oscillator, period 3"));
    ui.click("Save measurements");
    ui.keys(scratch.path("m"));
    ui.key(input::Key::enter);
    CHECK(scratch.read("m.csv") ==
          "generation,population,births,deaths,change\n1,56,32,24,56\n2,72,24,8,32\n3,48,8,32,40\n");
}

TEST_CASE("the lab compares, and finds the first divergence") {
    UiDriver ui(held(builtin_scene("glider")), with_open({ui::Section::lab}));
    ui.click("Compare");
    ui.type_into("Compared values", "1 2 3 4 5 6 7 8 9");
    CHECK_THAT(ui.messages(), says("at most 8"));
    ui.type_into("Compared values", "69, inf");
    ui.type_into("β value", "68");
    ui.click("Divergence");
    ui.keys(std::string(60, '.'));
    REQUIRE(ui.worlds().panes() == 3);
    for (const std::size_t pane : {1, 2})
        CHECK((ui.worlds().in_pane(pane).summary().box == Rect{14, 14, 3, 3}));
    CHECK(ui.status().diverged_at == 51);
    ui.keys(std::string(10, ','));
    CHECK_FALSE(ui.status().diverged_at);
}

TEST_CASE("a sweep can be cancelled, marks the slider, and its plot sets beta") {
    UiDriver ui(held(builtin_scene("glider", {.grid = Size{24, 24}})), with_open({ui::Section::lab}));
    ui.type_into("Sweep generations", "10000000");
    ui.click("Sweep");
    ui.click("Cancel Sweeping");
    ui.until([&] { return ui.window().idle_timeout() > 0; });
    CHECK_FALSE(ui.studies().sweep());

    ui.type_into("Sweep generations", "1000");
    ui.click("Sweep");
    ui.until([&] { return ui.shows("Sweep threshold"); });
    ui.frames(3); // the plot makes the side bar scroll, and its scroll bar then narrows the plot
    CHECK_THAT(describe(*ui.studies().sweep()), says("at β 68."));
    ui.click("Sweep plot", 0.5);
    CHECK(ui.value("beta") == near(std::sqrt(200), 1));
    CHECK(ui.shows("Sweep threshold"));
    ui.drag(ui.pixel_of({8, 8}), ui.pixel_of({8, 8}));
    CHECK_FALSE(ui.shows("Sweep threshold")); // it is another pattern now
}

TEST_CASE("a drawing survives a crash, and the last world comes back") {
    const Scratch home;
    const ui::Startup startup{.config_folder = home.path("config"), .state_folder = home.path("state"), .resume = true};
    const bool crashes = GENERATE(true, false);
    Snapshot drawn;
    {
        UiDriver ui(held(builtin_scene("glider")), startup);
        ui.keys("...");
        ui.click("Look");
        ui.type_into("β value", crashes ? "inf" : "20");
        ui.keys(".");
        ui.drag(ui.pixel_of({5, 5}), ui.pixel_of({9, 5}));
        drawn = ui.world().state().cells;
        ui.keys(",,"); // even out of sight
        if (crashes)
            ui.until([&] { return ui.window().idle_timeout() > 0; });
        else
            ui.window().close();
    }
    UiDriver ui(builtin_scene("pulsar"), startup);
    CHECK((ui.world().state().cells == drawn.moved_to(ui.world().state().cells.area().corner())));
    CHECK(ui.world().generation() == 4);
    CHECK(ui.shows("paper"));
    ui.ctrl('r');
    CHECK(ui.world().generation() == 0);
    CHECK(cells_in(ui) == ".o./..o/ooo");
}

TEST_CASE("the layout holds from 1024x640 to 4K at 200%, and F1 lists the keys") {
    const auto [size, scale] = GENERATE(std::pair{Size{1024, 640}, 1.0F}, std::pair{Size{3840, 2160}, 2.0F});
    UiDriver ui(held(builtin_scene("glider")), {}, size, scale);
    std::vector<Rect> seen;
    for (const auto& [name, area] : ui.window().widgets().places) {
        if (ui.window().widgets().clipped.contains(name) && area.right() <= ui.window().shown().x)
            continue; // further down the side bar
        INFO(name);
        CHECK(Rect::of(size).contains(area));
        CHECK(std::ranges::all_of(seen,
                                  [&, own = area](Rect other) { return other.clipped(own.grown(-2, -2)).empty(); }));
        seen.push_back(area);
    }
    ui.key(input::Key::f1);
    CHECK(Rect::of(size).contains(ui.place("Close")));
    CHECK_FALSE(ui.window().widgets().clipped.contains("Close"));
}

TEST_CASE("each button has room for its caption, under each family of rules") {
    using enum ui::Section;
    const char* name = GENERATE("foam", "brain", "bosco-bug", "orbium", "smooth-glider", "circuit-board", "glider-3d");
    const Size size = GENERATE(Size{1024, 640}, Size{360, 720});
    CAPTURE(name, size.width);
    const ui::Settings all_open{
        .open_sections = {rule, world, library, look, view, measure, census, lab, exports, grow}};
    UiDriver ui(held(builtin_scene(name)), {.settings = all_open}, size);
    REQUIRE(ui.shows("Rule text"));
    const auto& overflowing = ui.window().widgets().overflowing;
    CAPTURE(overflowing);
    CHECK(overflowing.empty());
}

} // namespace betalife::test
