#include "engine/scene/file/library.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {

TEST_CASE("each built-in scene is written as it reads back") {
    for (const LibraryEntry& entry : library()) {
        INFO(entry.key);
        const std::string text = scene_text(builtin_scene(entry.key));
        REQUIRE(spec_text(read_spec(text, "again")) == text);
        const Scene again = read_scene(text, "again", {}, wide_picture);
        Film film = builtin_scene(entry.key).film;
        film.settings.format_stated = again.film.settings.format_stated; // a saved scene always states its format
        REQUIRE((again.film == film));
        REQUIRE((start_state(again.run).cells.trimmed() == start_state(builtin_scene(entry.key).run).cells.trimmed()));
    }
}

TEST_CASE("a scene file keeps any number and any text exactly, and short numbers short") {
    Random random(32);
    Scene scene = soup_scene({.settings = {{"", "glow", "0.35"}}}, wide_picture);
    CHECK_THAT(scene_text(scene), says("glow = 0.35\n") && says("soup = 0.35\n"));
    for (const char* words : {"007", "true", R"(""")", "'''", "a\\b\n c\"", "Жизнь # [x]", "\nafter a blank line"}) {
        scene.run.name = words;
        scene.film.captions = {{words, random.fraction(), 2}};
        scene.presentation.camera = {{1e9 * random.fraction(), -random.fraction()}, 4 + random.fraction()};
        scene.film.tracks = {{"trails", {{0, 0}, {random.fraction(), 3, Easing::hold}}}, {"beta", {{0, infinity}}}};
        const Scene again = read_scene(scene_text(scene), "again", {}, wide_picture);
        CHECK(again.run.name == words);
        CHECK((again.film.captions == scene.film.captions));
        CHECK((again.film.tracks == scene.film.tracks));
        CHECK((again.presentation.camera == scene.presentation.camera));
    }
}

TEST_CASE("an error names the file's line, or the flag that took its place") {
    const std::string text = "betalife_scene = 1\ngrid = '9000000x9000000'";
    CHECK_THROWS_WITH(read_scene(text, "a.toml", {}, wide_picture), says("a.toml: line 2: grid: a grid of"));
    CHECK_THROWS_WITH(read_scene(text, "a.toml", {.grid = Size{1 << 30, 9}}, wide_picture), says("--grid: a grid of"));
    CHECK(describe(read_scene(text, "a.toml", {.grid = Size{8, 9}}, wide_picture).run.topology) == "8x9 torus");
}

TEST_CASE("a saved scene opens whatever rule was chosen after its keyframes, and keeps those that still apply") {
    const auto [notation, kept] = GENERATE(table<std::string, std::size_t>(
        {{"B36/S23", 3}, {"0/2/3", 2}, {"B2-a/S12", 2}, {"WireWorld", 2}, {"lenia", 2}, {"3D4,5/5", 2}}));
    CAPTURE(notation);
    Scene scene = notation.starts_with("3D") ? builtin_scene("glider-3d")
                                             : builtin_scene("glider", {.rule = notation, .grid = Size{64, 64}});
    scene.film.tracks = {
        {"beta", {{0, infinity}, {2, 10}}}, {"show_counts", {{0, 0}, {1, 1}}}, {"zoom", {{0, 30}, {2, 10}}}};
    CHECK(read_scene(scene_text(scene), "saved", {}, wide_picture).film.tracks.size() == kept);
}

} // namespace betalife::test
