// What the interface does for a browser and a phone, tried without either. tests/web drives the real page.
#include "engine/scene/file/link.hpp"
#include "tests/support/system.hpp"
#include "tests/support/ui_driver.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

using TouchPhase = input::Touched::Phase;

constexpr Size phone_screen{360, 720};

Scene paused_builtin(const std::string& name) {
    Scene scene = open_scene(name, {}, {9, 16});
    scene.paused = true;
    return scene;
}

ui::Startup bare_canvas() {
    return {.settings = ui::Settings{.show_hint = false, .show_panels = false}};
}

void act_as_page(UiDriver& ui) {
    ui.desktop.able = {false, false, false, false};
    ui.desktop.address = "https://example.org/life/?x";
}

} // namespace

TEST_CASE("a finger draws only once it is clear that it is not half of a pinch") {
    UiDriver ui(paused_builtin("block"), bare_canvas(), phone_screen);
    const double span = ui.scene().presentation.camera.span;
    const Vec2 held = corner_of(ui.pixel_of({0, 0}));
    const Vec2 other = held + Vec2{0, 60};
    ui.send({input::Touched{1, TouchPhase::down, held}, input::Touched{1, TouchPhase::moved, held + Vec2{0, 0.5}},
             input::Touched{2, TouchPhase::down, other}, input::Touched{2, TouchPhase::moved, other + Vec2{0, 120}},
             input::Touched{2, TouchPhase::up, other}, input::Touched{1, TouchPhase::moved, held + Vec2{50, 0}},
             input::Touched{1, TouchPhase::up, held}});
    CHECK(ui.world().summary().count() == 4);
    CHECK(span / ui.scene().presentation.camera.span == near(3, 0.05));
    CHECK(corner_of(ui.pixel_of({0, 0})).y == near(held.y, 3));

    const Vec2 empty = corner_of(ui.pixel_of({-3, -3}));
    ui.send({input::Touched{3, TouchPhase::down, empty}, input::Touched{3, TouchPhase::cancelled, empty}});
    CHECK(ui.world().summary().count() == 4);
    ui.send({input::Touched{4, TouchPhase::down, empty}, input::Touched{4, TouchPhase::up, empty}});
    CHECK(ui.world().summary().count() == 5);
}

TEST_CASE("whatever fingers do, the button is up when they are") {
    Random random(5);
    for (int trial = 0; trial < 200; ++trial) {
        ui::TouchGestures gestures;
        bool down = false;
        const auto touch = [&](int finger, TouchPhase phase) {
            const input::Touched touched{finger, phase, {40 * random.fraction(), 40 * random.fraction()}};
            for (const input::Event& event : gestures.take(touched, 1, [&](Vec2) { return trial % 2 == 0; }).events) {
                if (const auto* button = std::get_if<input::ButtonChanged>(&event))
                    REQUIRE(std::exchange(down, button->down) != button->down);
            }
        };
        for (int step = 0; step < 12; ++step)
            touch(static_cast<int>(random.between(0, 2)), static_cast<TouchPhase>(random.between(0, 3)));
        for (const int finger : {0, 1, 2})
            touch(finger, TouchPhase::up);
        REQUIRE_FALSE(down);
    }
}

TEST_CASE("at a phone's width, no control of the bars or the timeline lies outside the window") {
    UiDriver ui(paused_builtin("gosper-gun"), bare_canvas(), phone_screen);
    const auto check_all = [&] {
        for (const auto& [name, place] : ui.window().widgets().places) {
            INFO(name);
            CHECK(Rect::of(phone_screen).clipped(place) == place);
        }
    };
    check_all();
    for (const char* control : {"Brush", "Timeline", "Key β", "Add caption"}) {
        ui.click(control);
        check_all();
    }
    CHECK(ui.shows("Remove"));
}

TEST_CASE("without folders, files come from the picker, and what cannot work is hidden") {
    const Scratch scratch;
    UiDriver ui(paused_builtin("block"));
    act_as_page(ui);
    ui.click("File");
    CHECK_FALSE((ui.shows("Quit") || ui.shows("Open recent")));
    ui.click("Open…");
    CHECK(ui.desktop.files_asked_for == 1);
    ui.send({input::FilePicked{scratch.write("three.rle", "3o!")}});
    CHECK(ui.world().summary().count() == 3);
    ui.menu({"File", "Save as…"});
    CHECK((ui.shows("File name") && !ui.shows("Folder")));
    CHECK(ui::keys_here("Ctrl+Tab, Ctrl+PageDown") == "Alt+PageDown");
}

TEST_CASE("the window asks for a site, remembers it, and opens its own link from the clipboard") {
    UiDriver ui(paused_builtin("glider"));
    ui.keys("....");
    ui.menu({"File", "Copy link"});
    ui.keys("example.org");
    ui.key(input::Key::enter);
    CHECK(ui.desktop.copied.empty());
    ui.frames(2); // the field gets the keyboard back, with its text selected
    ui.keys("https://example.org/");
    ui.key(input::Key::enter);
    REQUIRE(ui.desktop.copied.starts_with("https://example.org/#scene1="));
    ui.ctrl('n');
    ui.ctrl('v');
    CHECK(ui.status().generation == 4);
    CHECK_FALSE(ui.status().running);

    ui.menu({"File", "Copy embed code", "Copy the link"});
    CHECK_THAT(ui.desktop.copied, says("<iframe src=\"https://example.org/?embed#scene1="));
}

TEST_CASE("a link to a world that does not fit begins at its start, and one whose start does not is refused") {
    UiDriver ui(soup_scene({.grid = Size{1024, 1024}}, wide_picture));
    act_as_page(ui);
    ui.keys(".");
    ui.menu({"File", "Copy link"});
    CHECK_THAT(ui.messages(), says("it begins where Reset does"));
    CHECK(std::holds_alternative<Soup>(open_scene(ui.desktop.copied, {}, wide_picture).run.start));

    ui.desktop.copied.clear();
    ui.ctrl('r');
    ui.drag({700, 300}, {720, 300});
    ui.menu({"File", "Copy link"});
    CHECK_THAT(ui.messages(), says("too large for a link, which holds 64,000 characters"));
    CHECK(ui.desktop.copied.empty());
}

TEST_CASE("an embedded frame pans where it is dragged, and has no key that opens anything") {
    UiDriver ui(paused_builtin("glider"), {.embedded = true}, {640, 440});
    const Place centre = ui.scene().presentation.camera.centre;
    ui.drag({100, 100}, {200, 100});
    ui.keys("nrg");
    ui.ctrl('t');
    CHECK(ui.scene().presentation.camera.centre.x - centre.x < 0);
    CHECK(ui.world().summary().count() == 5);
    CHECK_FALSE((ui.status().playhead || ui.videos().recording() != nullptr));
    CHECK_FALSE(ui.shows("Reset"));
    ui.keys(" ");
    CHECK(ui.status().running);
    ui.click("β", 0.2);
    ui.keys(" ");
    ui.click("Reset");
    CHECK(ui.status().generation == 0);
}

TEST_CASE("undo in a text field does not apply the edits of an earlier text") {
    UiDriver ui(paused_builtin("glider"));
    ui.menu({"File", "Copy link"});
    ui.keys("abandoned");
    ui.click("Cancel");
    ui.menu({"File", "Copy link"});
    ui.ctrl('z');
    ui.keys("https://example.org/");
    ui.key(input::Key::enter);
    CHECK(ui.desktop.copied.starts_with("https://example.org/#scene1="));
}

TEST_CASE("at any width, the β slider is long enough to use, and no button lies over a tool") {
    const Coord width = GENERATE(360, 659, 660, 700, 779, 780);
    CAPTURE(width);
    const UiDriver ui(paused_builtin("glider"), {}, {width, 600});
    CHECK(ui.place("β").width >= 160);
    CHECK(ui.place("Move").right() <= ui.place("Undo").x);
}

} // namespace betalife::test
