#include "engine/base/text.hpp"
#include "engine/formats/registry.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "engine/worlds/cpu_worlds.hpp"
#include "engine/worlds/hybrid_world.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

/// A square of blocks, 2^level cells a side.
std::string field_of_blocks(int level) {
    std::string text = "[M2]\n#R B3/S23\n**$**$\n";
    for (int own = 4; own <= level; ++own)
        text += fmt::format("{0} {1} {1} {1} {1}\n", own, own - 3);
    return text;
}

} // namespace

TEST_CASE("a macrocell of 2^116 cells opens, runs and saves without being flattened") {
    const auto world = make_hybrid_world(start_state(scene_of(field_of_blocks(60)).run));
    world->advance(power_of_two(70));
    const WorldState again = start_state(scene_of(written(world->state(), ".mc")).run);
    CHECK((again.cells.summary().count() == power_of_two(116)));
    CHECK((again.generation == power_of_two(70)));
    CHECK((again.cells == world->state().cells));
    for (const char* extension : {".rle", ".png", ".cells", ".json"})
        CHECK_THROWS_WITH(written(again, extension), says(".mc"));
}

TEST_CASE("a macrocell with a cycle or an absurd depth is refused") {
    CHECK_THROWS_WITH(read_document("[M2]\n**$\n4 1 0 0 0\n5 3 2 0 0\n"), says("before it is defined"));
    CHECK_THROWS_WITH(read_document(field_of_blocks(66)), says("2^62"));
    CHECK_THROWS_WITH(read_document(field_of_blocks(5000)), says("level 97"));
}

TEST_CASE("sparse RLE of any extent is read and written as it is") {
    const std::string body = "bo$2bo$3o3000000000000$4000000000000000b2o$4000000000000000b2o!\n";
    const WorldState state = start_state(scene_of("#CXRLE Pos=-7,9\nx = 0, y = 0\n" + body).run);
    CHECK(state.cells.summary().population == 9);
    CHECK(state.cells.at({4'000'000'000'000'000 - 7, 3'000'000'000'011}) == 1);
    CHECK_THAT(written(state, ".rle"), says("Pos=-7,9") && says(body));
    CHECK_THROWS_WITH(read_document("x = 1, y = 1\n99999999999o!"), says("macrocell"));
}

TEST_CASE("a scene keeps a huge start, a vast generation and a far camera exactly") {
    Scene scene = scene_of(field_of_blocks(40));
    scene.run.start_generation = power_of_two(80) + 1;
    scene.presentation.camera = {Place::of({max_coordinate - 5, 7 - max_coordinate}) + Vec2{0.25, 0.5}, 20};
    scene.presentation.step_power = 33;
    scene.run.plane = std::make_shared<const RunSpec>(scene_of(field_of_blocks(30)).run);
    const Scene again = read_scene(scene_text(scene), "a.toml", {}, wide_picture);
    CHECK((again.run.start == scene.run.start));
    CHECK((again.run.start_generation == scene.run.start_generation));
    CHECK((again.presentation.camera == scene.presentation.camera));
    CHECK(again.presentation.step_power == 33);
    REQUIRE(again.run.plane);
    CHECK((again.run.plane->start == scene.run.plane->start));
}

} // namespace betalife::test
