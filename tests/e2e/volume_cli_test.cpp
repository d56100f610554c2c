#include "tests/e2e/product.hpp"
#include "tests/support/volumes.hpp"

#include <nlohmann/json.hpp>

namespace betalife::test {

TEST_CASE("a volume goes through pipes, engines and a video's scene") {
    const Scratch scratch;
    scratch.write("a.rle3", std::string(bays_glider));
    const Outcome outcome = run(script_in(scratch, R"(
        "$0" step a.rle3 -n 1 | "$0" step - -n 3 --engine reference -o b.rle3
        "$0" render a.rle3 --resolution 64x36 --seconds 0.1 -o a.mp4
        cmp <("$0" step a.mp4 -n 4 --engine cpu | grep -v '^#') b.rle3
        "$0" verify a.rle3 --beta 40 -n 5 > /dev/null
        "$0" step r-pentomino -n 20 -o tower.glb
        "$0" info b.rle3 --json)"));
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    CHECK_THAT(scratch.read("b.rle3"), says("pos=4,4,5 gen=4"));
    CHECK(scratch.read("tower.glb").starts_with("glTF"));
    const auto report = nlohmann::json::parse(outcome.out);
    CHECK(report["world"] == "12x12x12 wrapped volume");
    CHECK(report["depth"] == 3);
    CHECK(report["dz"] == 1);
}

TEST_CASE("step follows a take from a volume into a flat world") {
    Scene scene = scene_of(bays_glider);
    Take take{.beats = {{0, 0}, {1, 5}}};
    take.commands.add({0.2, 1, command::Load{builtin_scene("glider")}});
    scene.film.take = std::make_shared<const Take>(take);
    const Scratch scratch;
    scratch.write("a.toml", scene_text(scene));
    CHECK(run(betalife_in(scratch, {"step", "a.toml", "-n", "3", "-o", "a.rle"})).status == 0);
    CHECK_THAT(run(betalife_in(scratch, {"step", "a.toml", "-n", "3", "-o", "a.stl"})).err,
               says("has left its volume"));
    const Outcome printed = run(betalife_in(scratch, {"step", "a.toml", "-n", "3", "--json"}));
    CHECK(printed.status == 0);
    CHECK(nlohmann::json::accept(printed.out));
}

TEST_CASE("step prints no RLE3 for --json when a take ends in a volume") {
    Scene scene = builtin_scene("glider");
    Take take{.beats = {{0, 0}, {1, 5}}};
    take.commands.add({0.2, 1, command::Load{scene_of(bays_glider)}});
    scene.film.take = std::make_shared<const Take>(take);
    const Scratch scratch;
    scratch.write("a.toml", scene_text(scene));
    const Outcome outcome = run(betalife_in(scratch, {"step", "a.toml", "-n", "3", "--json"}));
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, says("cannot be printed as JSON"));
}

TEST_CASE("a setting is called unused only if it does not shape the mesh") {
    const Scratch scratch;
    const auto notes = [&](const std::string& output) {
        return run(script_in(scratch, "\"$0\" step glider --grid 16x16 --beta 20 --set level=0.2 -o " + output)).err;
    };
    CHECK_THAT(notes("a.npy"), says("level does nothing"));
    CHECK_THAT(notes("a.stl"), !says("level does nothing"));
}

TEST_CASE("flags that cannot apply to a volume are refused before anything runs") {
    const auto [arguments, cause] = GENERATE(table<std::string, std::string>(
        {{"step glider-3d -n 1e15 -o a.rle", "only flat worlds"},
         {"step glider-3d -n 1e15 --beta 30", ".npy"},
         {"step glider-3d --engine hashlife", "only flat worlds"},
         {"step glider -n 1024 -o a.stl", "limit of 1024"},
         {"step --grid 4x4x0", "64x64x64"},
         {"grow glider-3d", "needs a flat world"},
         {"render glider-3d --lesson in-place -o a.png", "only in flat worlds"},
         {"render glider-3d --animate view=volume:terrain -o a.png", "for flat worlds"}}));
    const Scratch scratch;
    const Outcome outcome = run(script_in(scratch, "\"$0\" " + arguments));
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, says(cause));
}

} // namespace betalife::test
