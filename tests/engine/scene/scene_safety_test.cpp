#include "engine/formats/registry.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {

TEST_CASE("a scene of version 2 opens whole") {
    const Scene scene = open_scene(FIXTURES "/scene-2.toml", {}, wide_picture);
    CHECK((scene.run.notes() == Notes{"Walker", "A finder", "First line.\nSecond line."}));
    CHECK(scene.run.engine == Engine::cpu);
    CHECK(scene.run.origin.renderer == "the CPU with AVX2");
    CHECK((scene.run.unbounded_edges == Edges::all(Edge::infinite)));
    CHECK(scene.film.settings.encoding.format.fps == 30000.0 / 1001);
    CHECK((scene.film.settings.encoding.format.size == Size{321, 201}));
    CHECK_FALSE(scene.presentation.look.custom_colours());
    CHECK(scene_text(read_scene(scene_text(scene), "again", {}, wide_picture)) == scene_text(scene));
}

TEST_CASE("giving a colour switches to the custom theme, except in a scene of version 1") {
    const Look flagged =
        builtin_scene("glider", {.settings = {{"", "theme", "lagoon"}, {"", "dead_colour", "#ff0000"}}})
            .presentation.look;
    CHECK((flagged.palette().at(0) == Colour{255, 0, 0}));
    CHECK((flagged.palette().at(1) ==
           builtin_scene("glider", {.settings = {{"", "theme", "lagoon"}}}).presentation.look.palette().at(1)));
    for (const int version : {1, 2}) {
        const Scene scene =
            read_scene(fmt::format("betalife_scene = {}\nset.dead_colour = '#ff0000'", version), "a", {}, wide_picture);
        CHECK(scene.presentation.look.custom_colours() == (version == 2));
        CHECK((read_scene(scene_text(scene), "a", {}, wide_picture).presentation.look == scene.presentation.look));
    }
}

TEST_CASE("broadcast rates are exact, and every rate reads back from its text") {
    for (const char* text : {"29.97", "30000/1001", "29.970"})
        CHECK(parse_frame_rate(text) == 30000.0 / 1001);
    for (const auto& [text, whole] : {std::pair{"23.976", 24}, {"23.98", 24}, {"59.94", 60}, {"119.88", 120}})
        CHECK(parse_frame_rate(text) == whole * 1000.0 / 1001);
    for (int fps = 1; fps <= 240; ++fps)
        CHECK(parse_frame_rate(std::to_string(fps)) == fps);
    for (const double fps : {12.5, 100.0 / 3, 60000.0 / 1001})
        CHECK(parse_frame_rate(frame_rate_text(fps)) == fps);
    for (const char* text : {"0", "30/0", "241", "fast", "-30/-1"})
        CHECK_THROWS_AS(parse_frame_rate(text), InputError);
}

TEST_CASE("a scene opens from inside a chat's code fence, and a fence in its caption stays") {
    const std::string scene = "betalife_scene = 1\nname = 'Pasted'\n";
    for (const std::string& paste :
         {"```toml\n" + scene + "```", "Try this:\n\n```\n" + scene + "```\nNice?", "[code]" + scene + "[/code]",
          "~~~\n" + scene + "~~~",
          "Here's a betalife_scene: ````toml\n" + scene + "````\nRun it with\n```\nbetalife a.toml\n```"})
        CHECK(scene_from(source_from(paste, "a"), "a", {}, wide_picture).run.name == "Pasted");
    CHECK_THROWS_WITH(scene_from(source_from("Look:\n```\n" + scene + "nonsense\n```", "a"), "a", {}, wide_picture),
                      says("line 5"));
    CHECK(scene_from(source_from("# ```\n" + scene + "[[caption]]\ntext = '```'", "a"), "a", {}, wide_picture)
              .film.captions.at(0)
              .text == "```");
}

TEST_CASE("a key of thousands of parts is refused, and dots in text are not counted") {
    std::string key;
    for (int part = 0; part < 50'000; ++part)
        key += "\"a\".";
    for (const std::string& line : {key + "a = 1", "[" + key + "a]", "b = {" + key + "a = 1}"})
        CHECK_THROWS_WITH(read_scene("betalife_scene = 1\n" + line, "deep", {}, wide_picture),
                          says("line 2: a key has more than"));
    const std::string dots(20, '.');
    CHECK(read_scene(fmt::format("betalife_scene = 1 # {0}\nname = \"\\\"{0}\"\ndescription = ''''{0}\n{0}''''", dots),
                     "a", {}, wide_picture)
              .run.name == '"' + dots);
}

TEST_CASE("a scene from a video, or inside a take, may not read a file") {
    const std::string scene = "betalife_scene = 1\nstart.file = \"" FIXTURES "/animals.json\"\n";
    CHECK_NOTHROW(scene_from(SceneText{scene}, "a", {}, wide_picture));
    CHECK_THROWS_WITH(scene_from(SceneText{scene, true}, "a", {}, wide_picture), says("may not read files"));
    CHECK_THROWS_WITH(
        read_scene("betalife_scene = 1\ntake.commands = [[0, 0, 'load', '''" + scene + "''']]", "a", {}, wide_picture),
        says("may not read files"));
}

TEST_CASE("a pattern stops at the limit of positions and generations, where it can still be read again") {
    const auto [header, words] = GENERATE(table<std::string, std::string>(
        {{fmt::format("Pos={0},{0}", max_coordinate - 20), "2^62 cells from the origin"},
         {fmt::format("Gen={}", max_generation - 9), "generation 2^90"}}));
    GridWorld world(on_cpu(),
                    start_state(scene_from(source_from("#CXRLE " + header + "\nx = 3, y = 3\nbo$2bo$3o!", "a"), "a", {},
                                           wide_picture)
                                    .run));
    CHECK_THROWS_WITH(world.advance(1000), says(words));
    for (const char* extension : {".rle", ".mc"}) {
        StringOutput saved;
        write_state(world.state(), format_for_extension(extension), saved);
        const WorldState again = start_state(scene_from(source_from(saved.text, "a"), "a", {}, wide_picture).run);
        CHECK((again.cells == world.state().cells));
        CHECK(again.generation == world.generation());
    }
}

TEST_CASE("the window's form of an error names no flag") {
    const auto window_text_of = [](const std::function<void()>& work) -> std::string {
        try {
            with_error_context("a.toml", work);
        } catch (const InputError& error) {
            CHECK_THAT(error.what(), says("--") || says("`betalife"));
            return error.window_text();
        }
        return "no error --";
    };
    for (const char* start : {"cells = '[[0.5]]'", "pattern = 'no-such'"})
        CHECK_THAT(window_text_of(
                       [&] { read_scene(std::string("betalife_scene = 1\nstart.") + start, "b", {}, wide_picture); }),
                   says("a.toml: b") && !says("--") && !says("`"));
    CHECK(window_text_of([] { with_error_context("--loop", [] { throw InputError("no period"); }); }) ==
          "a.toml: no period");
}

} // namespace betalife::test
