#include "engine/formats/registry.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "tests/support/system.hpp"
#include "tests/support/ui_driver.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

void draw_blinker(UiDriver& ui) {
    ui.ctrl('n');
    ui.draw({0, 0}, {2, 0});
    REQUIRE(picture_of(ui.world().state().cells) == "ooo");
}

} // namespace

TEST_CASE("a drawing is marked unsaved, takes its file's name, and is saved there again without a question") {
    const Scratch scratch;
    UiDriver ui(builtin_scene("glider"));
    ui.click("β", 0.8); // playing is not work
    CHECK(ui.desktop.title == "Glider – betalife");
    draw_blinker(ui);
    CHECK(ui.desktop.title == "*untitled – betalife");
    ui.ctrl('s');
    ui.keys(scratch.path("row"));
    ui.key(input::Key::enter);
    CHECK(ui.desktop.title == "row.rle – betalife");
    ui.draw({3, 0}, {3, 0});
    CHECK(ui.desktop.title == "*row.rle – betalife");
    ui.ctrl('s');
    CHECK_THAT(scratch.read("row.rle"), says("4o!"));
    CHECK_FALSE(ui.status().saving.unsaved());
    ui.ctrl('z');
    CHECK(ui.status().saving.unsaved());

    ui.click("β", 0.8); // RLE cannot hold this
    ui.ctrl('s');
    CHECK(ui.shows("File name"));
}

TEST_CASE("undoing an Open brings back the earlier file, so Save never writes one pattern over another") {
    const Scratch scratch;
    const std::string first = scratch.write("first.rle", "2o$2o!");
    UiDriver ui(open_scene(first, {}, wide_picture), {.source = first});
    ui.send({input::FileDropped{scratch.write("second.rle", "3o!")}});
    ui.ctrl('z');
    ui.ctrl('s');
    ui.click("Replace");
    CHECK_THAT(scratch.read("first.rle"), says("x = 2") && says("2o$2o!"));
    CHECK(scratch.read("second.rle") == "3o!");

    ui.send({input::FileDropped{scratch.write("labels.csv", "a,b\n0,1\n1,0\n")}});
    CHECK(ui.status().saving.file.empty()); // saving would drop its header
}

TEST_CASE("Save asks before it replaces anything that this window did not write") {
    const Scratch scratch;
    const std::string path = scratch.write("a.rle", "18o!");
    UiDriver ui(open_scene(path, {}, wide_picture), {.source = path});
    ui.ctrl('s');
    CHECK(scratch.read("a.rle") == "18o!");
    ui.click("Replace");
    ui.ctrl('s');
    CHECK_FALSE(ui.shows("Replace"));
    std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) + std::chrono::seconds(5));
    ui.ctrl('s');
    CHECK(ui.shows("Replace"));
}

TEST_CASE("a drawing that a reset or a film's new soup discards can be recovered, and the next window knows what is "
          "unsaved") {
    const Scratch state;
    const Recovery recovery(state.path());
    {
        UiDriver ui(builtin_scene("glider"), {.state_folder = state.path()});
        ui.ctrl('n');
        ui.keys(".");
        ui.draw({0, 0}, {2, 0});
        if (GENERATE(true, false)) {
            ui.ctrl('r');
        } else {
            ui.ctrl('t');
            ui.keys("kn");
        }
        REQUIRE(picture_of(ui.world().state().cells) != "ooo");
        ui.window().close();
    }
    CHECK_THAT(read_bytes(recovery.files(Recovery::Kind::unsaved).at(1)), says("\n3o!"));
    CHECK(UiDriver(builtin_scene("glider"), {.state_folder = state.path(), .resume = true}).status().saving.unsaved());
}

TEST_CASE("the window asks before it drops work, and each answer does what it says") {
    const Scratch scratch;
    UiDriver ui(builtin_scene("glider"));
    draw_blinker(ui);
    const auto ask = GENERATE_REF(values<std::function<void(UiDriver&)>>(
        {[](UiDriver& window) { window.ctrl('n'); }, [](UiDriver& window) { window.keys("n"); },
         [](UiDriver& window) { window.send({input::FileDropped{"block"}}); },
         [](UiDriver& window) { window.ctrl('q'); },
         [](UiDriver& window) { window.send({input::CloseRequested{}}); }}));
    const auto dropped = [&] {
        return ui.window().context().quit_requested || picture_of(ui.world().state().cells) != "ooo";
    };
    const Camera camera = ui.scene().presentation.camera;
    ask(ui);
    ui.click("Cancel");
    CHECK((ui.scene().presentation.camera == camera));
    ask(ui);
    ui.click("Save first");
    ui.key(input::Key::escape); // no name was chosen
    REQUIRE_FALSE(dropped());
    ask(ui);
    ui.click("Save first");
    ui.keys(scratch.path("row.rle"));
    ui.key(input::Key::enter);
    ui.frames(3);
    CHECK(dropped());
    CHECK_THAT(scratch.read("row.rle"), says("3o!"));
}

TEST_CASE("dropped work and an earlier window's world can be recovered, however many windows came between") {
    const Scratch state;
    {
        UiDriver ui(builtin_scene("glider"), {.state_folder = state.path()});
        draw_blinker(ui);
        ui.send({input::FileDropped{"pulsar"}});
        ui.click("Don't save");
        ui.window().close();
    }
    UiDriver(builtin_scene("beacon"), {.state_folder = state.path()}).window().close();
    const Recovery recovery(state.path());
    CHECK_THAT(recovery.files(Recovery::Kind::closed).at(0).string(), says("Pulsar"));
    for (int window = 0; window < 30; ++window)
        recovery.keep_closed("other", std::to_string(window));
    CHECK(recovery.files(Recovery::Kind::closed).size() == 5);

    UiDriver ui(builtin_scene("glider"), {.state_folder = state.path()});
    ui.menu({"File", "Recover", recovery.files(Recovery::Kind::unsaved).at(0).native()});
    CHECK(picture_of(ui.world().state().cells) == "ooo");
    CHECK((ui.status().saving.file.empty() && ui.status().saving.unsaved()));
}

TEST_CASE("a drawing can be undone to across a world that is too large for undo") {
    const Scratch scratch;
    UiDriver ui(builtin_scene("glider"), {.engine = Engine::cpu});
    draw_blinker(ui);
    ui.send({input::FileDropped{scratch.write(
        "vast.toml", "betalife_scene = 1\npaused = true\ngrid = '24000x24000'\nstart.pattern = 'block'")}});
    ui.click("Don't save");
    REQUIRE(ui.worlds().bytes() > LiveMode::usual_budget / 4);
    ui.send({input::FileDropped{"glider"}});
    ui.keys(" ");
    ui.ctrl('z'); // the run
    ui.ctrl('z');
    CHECK_FALSE(ui.status().running);
    CHECK(picture_of(ui.world().state().cells) == "ooo");
    CHECK(ui.status().saving.unsaved());
}

TEST_CASE("the name and comments are shown, edited, undone, kept through a rewind, and saved") {
    const Scratch scratch;
    const std::string path = scratch.write("a.rle", "#N Row\n#C Three cells.\n3o!");
    UiDriver ui(open_scene(path, {}, wide_picture), {.source = path});
    ui.keys(" ...");
    ui.ctrl('i');
    ui.type_into("Pattern author", "A finder");
    const Notes edited{"Row", "A finder", "Three cells."};
    CHECK((ui.scene().run.notes() == edited));
    CHECK(ui.status().saving.unsaved());
    ui.ctrl('z');
    CHECK(ui.scene().run.notes().author.empty());
    ui.ctrl('y');
    ui.keys(",");
    ui.ctrl('s');
    ui.click("Replace");
    CHECK_THAT(scratch.read("a.rle"), says("#N Row\n#O A finder\n#C Three cells.\n"));
}

TEST_CASE("a scene runs on the engine that made it, and another renderer is warned of") {
    UiDriver ui(builtin_scene("glider"));
    const auto on_gpu_now = [&] {
        return std::holds_alternative<const CellTexture*>(ui.world().coverage({{0, 0, 1, 1}}).cells);
    };
    ui.desktop.copied =
        "betalife_scene = 2\ngrid = '32x32'\nset.beta = 30\n[made_with]\nengine = 'cpu'\nrenderer = 'an abacus'";
    ui.ctrl('o', true);
    CHECK_FALSE(on_gpu_now());
    CHECK_THAT(ui.messages(), says("an abacus") && says("the CPU with"));
    ui.ctrl('z');
    CHECK(on_gpu_now());
}

TEST_CASE("a scene from the CPU engine's first arithmetic is warned of, and a new one is not") {
    const Provenance cpu = Provenance::of(Engine::cpu, nullptr);
    Scene scene = builtin_scene("glider");
    scene.run.origin.renderer = fmt::format("the CPU with {}", simd_name());
    CHECK_THAT(cpu.warning_for(scene), says("round differently"));
    cpu.record_in(scene);
    CHECK(cpu.warning_for(scene).empty());
}

} // namespace betalife::test
