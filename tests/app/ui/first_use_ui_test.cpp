#include "app/ui/widgets/widgets.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/system.hpp"
#include "tests/support/ui_driver.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {

TEST_CASE("New is plain Life on the plane, in the user's own look and not the welcome scene's") {
    UiDriver ui(builtin_scene("welcome"));
    ui.keys("l");
    if (GENERATE(true, false)) {
        ui.ctrl('n');
        ui.desktop.copied = "bo$2bo$3o!";
        ui.ctrl('v');
        ui.draw({0, 0}, {0, 0});
        ui.keys("........");
    } else {
        ui.send({input::FileDropped{"glider"}});
    }
    CHECK(ui.world().summary().population == 5);
    CHECK(describe(*ui.scene().run.rule) == "B3/S23");
    CHECK(describe(ui.status().topology) == "infinite plane");
    CHECK((ui.scene().presentation.look == Look{.grid_lines = true}));
    CHECK(ui.value("speed") == 30);
    CHECK(ui.window().context().world_panel.soup().density == Soup().density);
}

TEST_CASE("going back to the discrete rule gives the plane back, unless the user chose the torus") {
    UiDriver ui(builtin_scene("glider"), {.settings = ui::Settings{.open_sections = {ui::Section::world}}});
    const bool on_timeline = GENERATE(false, true);
    if (on_timeline)
        ui.ctrl('t');
    ui.click("β", 0.8);
    CHECK(ui.status().topology.edges.bounded());
    CHECK((read_scene(scene_text(ui.workspace().mode().scene_to_save()), "a", {}, wide_picture).run.unbounded_edges ==
           Edges::all(Edge::infinite)));
    ui.click("β", 1);
    CHECK(describe(ui.status().topology) == "infinite plane");
    CHECK_THAT(ui.messages(), says("infinite plane") && !says("torus"));
    ui.click("Edges wrap");
    ui.click("β", 0.8);
    ui.click("β", 1);
    CHECK(ui.status().topology.edges.bounded());
}

TEST_CASE("the camera stands still under the pencil, though it was following") {
    UiDriver ui(builtin_scene("block"));
    ui.keys(" t");
    const Point at = ui.pixel_of({20, 10});
    ui.send({input::PointerMoved{corner_of(at)}, input::ButtonChanged{input::Button::left, true}});
    for (int move = 0; move < 10; ++move)
        ui.send({input::PointerMoved{corner_of(at + Point{move % 2, 0})}});
    CHECK(ui.world().summary().population == 5);
}

TEST_CASE("cells that an edit removes leave no trail, while other trails stay") {
    Scene scene = scene_of("bo$2bo$3o30b3o!", {.settings = {{"", "trails", "50"}, {"", "reduce_flashing", "false"}}});
    scene.paused = true;
    UiDriver ui(scene);
    const Point corner = start_area(scene.run).corner();
    const auto dead = [&](Point cell) {
        const Point pixel = ui.pixel_of(corner + cell);
        return distance(ui.screenshot()(pixel.x, pixel.y), palettes().front().at(0)) <= 2;
    };
    ui.keys(".");
    ui.keys("s");
    ui.draw(corner - Point{2, 2}, corner + Point{5, 5});
    ui.key(input::Key::erase);
    ui.key(input::Key::escape);
    CHECK(dead({2, 1})); // was alive
    CHECK(dead({1, 0})); // was a trail
    CHECK_FALSE(dead({33, 2}));
}

TEST_CASE("Esc closes a menu or a list, and only then the dialog beneath") {
    UiDriver ui(builtin_scene("glider"));
    for (const auto& [opener, item] : {std::pair{"File", "Quit"}, {"Preset", "HighLife"}}) {
        ui.click(opener);
        REQUIRE(ui.shows(item));
        ui.key(input::Key::escape);
        CHECK_FALSE(ui.shows(item));
    }
    ui.ctrl('s');
    ui.click("Format");
    ui.key(input::Key::escape);
    CHECK((ui.shows("File name") && !ui.shows(".npy")));
    ui.key(input::Key::escape);
    CHECK_FALSE(ui.shows("File name"));
}

TEST_CASE("a mistyped rule stays to be corrected, and its error goes once it is") {
    UiDriver ui(builtin_scene("glider"));
    ui.type_into("Rule text", "nonsense");
    ui.type_into("Rule text", "B36/S239");
    CHECK_THAT(ui.messages(), says("B36/S239") && !says("nonsense"));
    ui.click("Rule text");
    ui.key(input::Key::end);
    ui.key(input::Key::backspace);
    ui.key(input::Key::enter);
    CHECK(ui.scene().run.rule->notation() == "B36/S23");
    CHECK(ui.messages().empty());
}

TEST_CASE("an export's errors name no flag") {
    const Scratch scratch;
    UiDriver ui(builtin_scene("glider"),
                {.video_folder = scratch.path(), .settings = ui::Settings{.open_sections = {ui::Section::exports}}});
    ui.type_into("Seconds", "0.001");
    ui.ctrl('e');
    CHECK_THAT(ui.messages(), says("less than one frame") && !says("--"));
}

TEST_CASE("a number is shown with as many digits as its field has room for") {
    UiDriver ui(builtin_scene("foam"));
    const auto width = static_cast<float>(ui.place("Threshold value").width);
    ImGui::NewFrame();
    for (const double value : {0.123456789, -123.456789, 0.0151515, 10000.0}) {
        const std::string shown = ui::fitted_number(value, width);
        CHECK(ui::text_size(shown).x <= width - 2 * ImGui::GetStyle().FramePadding.x);
        CHECK(std::stod(shown) == near(value, 0.02 * std::abs(value)));
    }
    ImGui::EndFrame();
}

TEST_CASE("a small board opens paused") {
    UiDriver ui(builtin_scene("glider"));
    ui.desktop.copied = "[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]";
    ui.ctrl('o', true);
    CHECK((!ui.status().running && ui.status().generation == 0));
}

TEST_CASE("a search lists the very name first") {
    UiDriver ui(builtin_scene("block"), {.settings = ui::Settings{.open_sections = {ui::Section::library}}});
    ui.type_into("Search", "glider");
    CHECK(ui.place("Glider").y - ui.place("Search").bottom() < 20);
    const auto found = matching_entries(library(), "glider");
    CHECK(std::ranges::find(found, "Gosper glider gun", &LibraryEntry::name) <
          std::ranges::find(found, "Canada goose", &LibraryEntry::name));
}

TEST_CASE("no thumbnail of the library is blank") {
    for (const LibraryEntry& entry : library()) {
        const Image image = ui::thumbnail_of(entry);
        const Pixel corner = image(0, 0);
        INFO(entry.key);
        CHECK(std::ranges::count_if(image.values(), [&](Pixel pixel) {
                  return distance(pixel, {corner.red, corner.green, corner.blue}) > 40;
              }) > 80);
    }
}

TEST_CASE("the Rule panel shows only the sliders that apply, and F1 groups the keys") {
    UiDriver ui(builtin_scene("glider"));
    CHECK_FALSE(ui.shows("Threshold"));
    ui.click("β", 0.8);
    CHECK(ui.shows("Threshold"));
    ui.key(input::Key::f1);
    for (const char* group : {"Run keys", "File keys", "Draw keys", "Edit keys", "View keys", "Film keys"})
        CHECK(ui.shows(group));
}

} // namespace betalife::test
