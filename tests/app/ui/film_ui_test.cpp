#include "app/export/video/readers.hpp"
#include "engine/scene/file/library.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "tests/support/system.hpp"
#include "tests/support/ui_driver.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

const ui::Startup exporting_startup{
    .settings = ui::Settings{.video = {{320, 180}, 30}, .open_sections = {ui::Section::exports}}};

Seconds playhead_of(const UiDriver& ui) {
    return ui.status().playhead.value_or(-1);
}

Point on_lane(const UiDriver& ui, std::string_view lane, double along) {
    const Rect area = ui.place(lane).grown(-8, 0);
    return {area.x + std::llround(along * static_cast<double>(area.width)), area.centre().y};
}

} // namespace

TEST_CASE("a zoom out is a few clicks: key the camera, move on, zoom, and export") {
    const Scratch scratch;
    UiDriver ui(builtin_scene("gosper-gun"), exporting_startup);
    ui.keys(" ");
    ui.ctrl('r');
    ui.click("Timeline");
    ui.type_into("Film length", "2");
    ui.keys("k");
    ui.click("Playhead", 1);
    ui.keys("[[");
    ui.until([&] { return !ui.window().context().glide.active(); });
    const std::vector<Keyframe> keys = ui.scene().film.track("zoom")->keys;
    REQUIRE(keys.size() == 2);
    CHECK(keys[1].time == 2);
    CHECK(keys[0].value / keys[1].value == near(4, 1e-6));

    ui.type_into("Video name", scratch.path("zoom.webm"));
    ui.click("Export the film");
    ui.until([&] { return !ui.videos().last_path().empty(); });
    CHECK(decode_video(scratch.path("zoom.webm")).size() == 60);
}

TEST_CASE("keyframes that a later rule refuses stop neither an export nor the timeline") {
    const Scratch scratch;
    Scene scene = builtin_scene("glider", {.grid = Size{32, 32}});
    scene.film.tracks = {{"beta", {{0, infinity}, {0.2, 10}}}, {"zoom", {{0, 30}, {0.4, 10}}}};
    scene.film.settings.encoding.format = {{160, 90}, 30};
    scene.paused = true;
    UiDriver ui(scene, {.settings = ui::Settings{.open_sections = {ui::Section::rule, ui::Section::exports}}},
                {1360, 1200});
    ui.ctrl('t');
    ui.type_into("Rule text", GENERATE("WireWorld", "B2-a/S12"));

    SECTION("export") {
        ui.type_into("Video name", scratch.path("a.webm"));
        ui.ctrl('e');
        CHECK_THAT(ui.messages(), says("keyframes of beta"));
        ui.until([&] { return !ui.videos().last_path().empty(); });
        CHECK(decode_video(scratch.path("a.webm")).size() == 12);
    }
    SECTION("timeline") {
        ui.ctrl('t');
        CHECK_THAT(ui.messages(), says("keyframes of beta"));
        CHECK(ui.status().playhead.has_value());
        CHECK(ui.scene().film.tracks == std::vector{scene.film.tracks.back()});
    }
}

TEST_CASE("keyframes and captions are added, dragged, eased, removed and undone") {
    UiDriver ui(builtin_scene("foam"));
    ui.ctrl('t');
    const Snapshot live = ui.world().state().cells;
    ui.click("Key β");
    ui.drag(on_lane(ui, "β keyframes", 0), on_lane(ui, "β keyframes", 0.1));
    ui.click("Easing");
    ui.click("linear");
    ui.type_into("Keyframe value", "12");
    CHECK((ui.scene().film.tracks == std::vector<Track>{{"beta", {{1, 12, Easing::linear}}}}));
    CHECK(playhead_of(ui) == 1);
    ui.key(input::Key::erase);
    CHECK(ui.scene().film.tracks.empty());
    ui.ctrl('z');
    CHECK(ui.scene().film.tracks.size() == 1);

    ui.click("Add caption");
    ui.frames(2);
    ui.keys("100%s ##");
    ui.key(input::Key::enter);
    ui.drag(on_lane(ui, "Captions", 0.4), on_lane(ui, "Captions", 0.7));
    CHECK((ui.scene().film.captions == std::vector<Caption>{{"100%s ##", 1, 7}}));

    ui.click("Close the timeline");
    CHECK(ui.scene().film.captions.size() == 1);
    ui.ctrl('t');
    ui.ctrl('z');
    CHECK(ui.scene().film.captions.at(0).to == 4);
    ui.ctrl('t');
    ui.ctrl('z');
    ui.ctrl('z');
    CHECK((ui.world().state().cells == live));
}

TEST_CASE("opening a film again keeps the tool, and Undo brings back the edit that it discarded") {
    const Scratch scratch;
    const std::string start = GENERATE("cells = '3o!'", "pattern = 'glider'", "soup = 0.3");
    const std::string path = scratch.write("film.toml", "betalife_scene = 1\npaused = true\n[start]\n" + start +
                                                            "\n[[caption]]\ntext = 'a'");
    UiDriver ui(open_scene(path, {}, wide_picture));
    ui.keys("d");
    ui.keys("l");
    REQUIRE(ui.scene().presentation.look.grid_lines);
    ui.send({input::FileDropped{path}});
    REQUIRE(!ui.scene().presentation.look.grid_lines);
    CHECK(ui.window().context().toolbox.tool() == ui::Tool::pencil);
    ui.ctrl('z');
    CHECK(ui.scene().presentation.look.grid_lines);
}

TEST_CASE("the window and an export give the same frame") {
    const Scratch scratch;
    Scene scene = builtin_scene("freeze", {.exports = {{"", "resolution", "320x180"}, {"", "seconds", "1.5"}}});
    scene.paused = true;
    UiDriver ui(scene, exporting_startup);
    ui.window().queue(input::Typed{' '});
    ui.until([&] { return playhead_of(ui) > 1.19; });
    const auto frame = static_cast<std::size_t>(std::lround(playhead_of(ui) * 30));
    const Image shown = ui.workspace().picture().read_image();
    ui.type_into("Video name", scratch.path("a.mov"));
    ui.ctrl('e');
    ui.until([&] { return !ui.videos().last_path().empty(); });
    CHECK((decode_video(scratch.path("a.mov")).at(frame) == shown));
}

TEST_CASE("a live take reopens from its video, and reaches the same final state") {
    register_media_readers();
    const Scratch scratch;
    UiDriver ui(builtin_scene("foam"), exporting_startup);
    ui.type_into("Video name", scratch.path("take.mp4"));
    ui.click("Record");
    ui.click("β", 0.5);
    ui.drag(ui.pixel_of({-20, -9}), ui.pixel_of({30, 12}));
    ui.keys("]");
    ui.frames(8);
    ui.ctrl('z');
    ui.click("β", 0.6);
    ui.keys(" ");
    const Seconds paused_at = ui.recorded();
    ui.until([&] { return ui.recorded() > paused_at; });
    ui.keys("r");
    ui.until([&] { return !ui.videos().recording(); });
    const WorldState last = ui.world().state();
    const Camera camera = ui.scene().presentation.camera;

    ui.send({input::FileDropped{scratch.path("take.mp4")}});

    ui.click("Don't save");
    REQUIRE(ui.shows("Take"));
    ui.click("Playhead", 1);
    ui.until([&] { return !ui.workspace().busy(); });
    ui.frames(3);
    CHECK((ui.world().state().cells == last.cells));
    CHECK(ui.scene().presentation.camera.span == near(camera.span, 1));
}

TEST_CASE("an export can be cancelled, and the window works meanwhile") {
    const Scratch scratch;
    UiDriver ui(builtin_scene("foam"), exporting_startup);
    ui.type_into("Seconds", "9000");
    ui.type_into("Video name", scratch.path("long.mp4"));
    ui.ctrl('e');
    ui.until([&] { return ui.export_status().left > 0; });
    ui.click("β", 1);
    CHECK(ui.value("beta") == infinity);
    ui.click("Cancel export");
    ui.until([&] { return scratch.names().empty(); });
}

TEST_CASE("a task's Cancel button stays in its place when the time that is left appears") {
    const Scratch scratch;
    UiDriver ui(builtin_scene("foam"), exporting_startup);
    ui.type_into("Seconds", "9000");
    ui.type_into("Video name", scratch.path("long.mp4"));
    ui.window().queue(input::KeyPressed{input::Key::letter, 'e', {true, false}});
    ui.until([&] { return ui.shows("Cancel Exporting"); });
    ui.frames(2); // ImGui measures a new window before it shows it
    const Rect first = ui.place("Cancel Exporting");
    ui.until([&] { return ui.export_status().left > 0; });
    ui.frames(3);
    CHECK(ui.place("Cancel Exporting") == first);
    ui.drag(first.centre(), first.centre());
    CHECK(ui.workspace().tasks().statuses().empty());
}

TEST_CASE("a scene is saved from the window with its film") {
    const Scratch scratch;
    UiDriver ui(builtin_scene("melt"));
    ui.ctrl('s', true);
    ui.frames(2);
    ui.keys(scratch.path("mine"));
    ui.key(input::Key::enter);
    ui.until([&] { return !scratch.names().empty() && scratch.names().front() == "mine.toml"; });
    CHECK((open_scene(scratch.path("mine.toml"), {}, wide_picture).film.tracks == builtin_scene("melt").film.tracks));
}

} // namespace betalife::test
