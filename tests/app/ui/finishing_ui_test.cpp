#include "engine/scene/file/scene_file.hpp"
#include "tests/support/exports.hpp"
#include "tests/support/ui_driver.hpp"

namespace betalife::test {
namespace {

/// The window's pixel at a time of the film, in one of the timeline's rows.
Point in_lane_row(const UiDriver& ui, std::string_view lane, Seconds time, Coord row = 0) {
    const Rect area = ui.place(lane);
    return {area.x + 8 + std::lround(static_cast<double>(area.width - 16) * time / ui.scene().film.length()),
            area.y + 10 + 23 * row};
}

} // namespace

TEST_CASE("the Learn menu opens lessons that step by caption, and marks the open world") {
    UiDriver ui(builtin_scene("glider"));
    ui.menu({"Learn", "Neighbour counts"});
    ui.menu({"Learn", "Fates"});
    ui.menu({"Learn", "The rule's formula"});
    CHECK(ui.value("show_counts") + ui.value("show_fates") + ui.value("show_rule") == 3);

    ui.menu({"Learn", "Learn lesson-rules"});
    ui.key(input::Key::page_down);
    ui.key(input::Key::page_down);
    CHECK(ui.status().playhead.value_or(0) == near(9.3, 0.02));
    ui.key(input::Key::page_up);
    CHECK(ui.status().playhead.value_or(0) == near(4.3, 0.02));
    const Coord height = ui.window().shown().height;
    ui.keys("p");
    CHECK(ui.window().shown().height > height * 4 / 3);
}

TEST_CASE("the user's own board gets the lesson in place, and Undo brings the board back") {
    UiDriver ui(scene_of("[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]"));
    const Snapshot cells = ui.world().state().cells;
    ui.menu({"Learn", "Update this board in place"});
    CHECK(ui.value("show_in_place") == 1);
    CHECK((ui.world().state().cells == cells));
    if (GENERATE(false, true))
        ui.ctrl('t');
    ui.ctrl('z');
    CHECK(ui.value("show_in_place") == 0);
    CHECK_FALSE(ui.scene().film.scripted());
}

TEST_CASE("Undo after a lesson leads to the scene that it replaced, and not to an earlier film") {
    UiDriver ui(builtin_scene("melt"));
    ui.send({input::FileDropped{"glider"}});
    ui.until([&] { return !ui.scene().film.scripted(); });
    const std::string name = ui.scene().run.name;
    ui.menu({"Learn", "Update this board in place"});
    ui.ctrl('z');
    CHECK(ui.scene().run.name == name);
}

TEST_CASE("a melted world is told why it has no lesson in place") {
    UiDriver ui(builtin_scene("worms"));
    ui.menu({"Learn", "Update this board in place"});
    CHECK_THAT(ui.messages(), says("discrete rule"));
}

TEST_CASE("the status bar says when flashes are reduced, until the run is paused") {
    UiDriver ui(soup_scene({.settings = {{"", "beta", "4"}}, .grid = Size{64, 36}}, wide_picture));
    ui.until([&] { return ui.shows("Reducing flashes"); });
    ui.keys(" ");
    ui.frames(45);
    CHECK_FALSE(ui.shows("Reducing flashes"));
}

TEST_CASE("the timeline shows every track, stacks captions, and snaps") {
    Scene scene = builtin_scene("lesson-rules");
    scene.paused = true;
    scene.film.captions = {{"one", 2, 12}, {"two", 7.3, 20}, {"three", 12, 16}};
    UiDriver ui(scene);
    CHECK((ui::caption_rows(scene.film.captions) == std::vector<Coord>{0, 1, 0}));
    for (const char* lane : {"Speed keyframes", "Camera keyframes", "Show each cell's fate keyframes", "Captions"})
        CHECK((ui.shows(lane) && !ui.window().widgets().clipped.contains(lane)));

    ui.drag(in_lane_row(ui, "Captions", 20, 1), in_lane_row(ui, "Captions", 30.15, 1));
    CHECK(ui.scene().film.captions[1].to == 30);
    const char* lane = "Show each cell's fate keyframes";
    ui.drag(in_lane_row(ui, lane, 9), in_lane_row(ui, lane, 7.45));
    CHECK(ui.scene().film.track("show_fates")->keys.back().time == 7.3);
    ui.send({input::PointerMoved{corner_of(in_lane_row(ui, lane, 7.3))},
             input::ButtonChanged{input::Button::left, true, {.shift = true}},
             input::PointerMoved{corner_of(in_lane_row(ui, lane, 10.15))},
             input::ButtonChanged{input::Button::left, false}});
    CHECK(ui.scene().film.track("show_fates")->keys.back().time == near(10.15, 0.07));
}

TEST_CASE("toolbars and messages stay off a film's frame, and off a lesson") {
    const bool film = GENERATE(true, false);
    UiDriver ui(film ? builtin_scene("melt") : builtin_scene("glider", {.settings = {{"", "show_fates", "true"}}}), {},
                GENERATE(Size{1360, 800}, Size{900, 640}));
    ui.keys(GENERATE("b", "pb", "m"));
    ui.send({input::FileDropped{"no such file"}});
    int checked = 0;
    for (const char* control : {"Pencil", "Flat", "Fit", "Brush size", "Dismiss message 0"}) {
        checked += ui.shows(control) ? 1 : 0;
        CHECK((!ui.shows(control) || ui.place(control).clipped(ui.window().shown()).empty()));
    }
    CHECK(checked >= 4);
}

TEST_CASE("a caption takes a style, and missing letters are reported while typing") {
    UiDriver ui(builtin_scene("melt"));
    ui.click("Add caption");
    ui.send({input::Typed{0x05D0}});
    CHECK_FALSE(ui.shows("Missing letters"));
    ui.send({input::Typed{0x0378}}); // not assigned
    CHECK(ui.shows("Missing letters"));
    ui.key(input::Key::enter);
    ui.click("Caption style");
    ui.type_into("Size value", "2");
    ui.type_into("Caption colour value", "#ffcc00");
    const Caption caption = read_scene(scene_text(ui.scene()), "again", {}, wide_picture).film.captions.at(0);
    CHECK((caption.text == "\u05D0\u0378" && caption.size == 2 && caption.colour == 0xFFCC00));
}

TEST_CASE("words are stamped into the world, and undone") {
    UiDriver ui(builtin_scene("block"));
    ui.keys(" w");
    ui.keys("Hi");
    ui.key(input::Key::enter);
    ui.drag(ui.pixel_of({0, 15}), ui.pixel_of({0, 15}));
    CHECK(ui.world().summary().population == 4 + TextStamp{.text = "Hi", .height = 16}.cells().summary().population);
    ui.ctrl('z');
    CHECK(ui.world().summary().population == 4);
}

TEST_CASE("a sound's waveform shows on the timeline, until the sound is removed") {
    const Scratch scratch;
    run({{"ffmpeg", "-v", "error", "-f", "lavfi", "-i", "sine=d=3", scratch.path("a.wav")}});
    UiDriver ui(builtin_scene("melt", {.exports = {{"", "audio", scratch.path("a.wav")}}}));
    ui.until([&] { return ui.shows("Waveform"); });
    ui.click("Export");
    ui.click("Remove the sound");
    CHECK_FALSE(ui.shows("Waveform"));
}

TEST_CASE("a bad sound file is reported in the window") {
    const Scratch scratch;
    UiDriver ui(builtin_scene("melt", {.exports = {{"", "audio", scratch.write("b.wav", "words")}}}));
    ui.until([&] { return !ui.messages().empty(); });
    CHECK_THAT(ui.messages(), says("b.wav") && says("not a sound file"));
}

TEST_CASE("a take keeps the pointer and the selection, and can show them") {
    const Scratch scratch;
    UiDriver ui(builtin_scene("block", {.settings = {{"", "zoom", "40"}}}),
                {.video_folder = scratch.path(), .exports = {{"", "resolution", "320x180"}}});
    ui.keys("sr");
    ui.drag(ui.pixel_of({-12, -8}), ui.pixel_of({-5, 3}));
    ui.frames(3);
    ui.keys("r");
    ui.until([&] { return ui.videos().has_take(); });
    ui.menu({"Film", "Open the last take"});
    Scene take = read_scene(scene_text(ui.scene()), "again", {}, wide_picture);
    const Image plain = exported(take, scratch.path("a.png")).front();
    take.presentation.look.show_pointer = true;
    const Image marked = exported(take, scratch.path("b.png")).front();
    const auto change_at = [&](Vec2 point) {
        const Point at = cell_at(take.presentation.camera.to_pixel(Place() + point, plain.size()));
        return marked(at.x, at.y).green - plain(at.x, at.y).green;
    };
    CHECK(change_at({-12, -2}) > 50);   // the selection's left side
    CHECK(change_at({-4.2, 4.4}) > 50); // the arrow
    CHECK(change_at({-8, -2}) == 0);
}

} // namespace betalife::test
