#include "engine/analysis/compare.hpp"
#include "engine/base/text.hpp"
#include "engine/worlds/cpu_worlds.hpp"
#include "engine/worlds/hybrid_world.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

#include <hwy/targets.h>

namespace betalife::test {
namespace {

WorldState on_plane(const RulePtr& rule, const Snapshot& cells) {
    return {{cells.area(), Edges::all(Edge::infinite)}, rule, 0, cells};
}

WorldState builtin_start(const std::string& name) {
    return start_state(builtin_scene(name).run);
}

WorldState large_soup(Coord side) {
    return on_plane(default_rule(), Snapshot(default_rule()->soup({side, side}, {0.4, 7})));
}

Snapshot cells_after(const WorldState& start, Generation generations) {
    const auto world = cpu_world(start);
    world->advance(generations);
    return world->state().cells;
}

} // namespace

TEST_CASE("HashLife agrees with the reference for every kind of rule, on each instruction set") {
    const RulePtr rule = parse_rule(GENERATE("B3/S23", "B368/S245", "B2-a/S12", "B2/S34H", "B13/S012V", "345/2/4",
                                             "2/13/21", "R1,C3,M1,S3..4,B3..3,NM"));
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Random random(static_cast<std::uint64_t>(target));
        HashWorld world(on_plane(rule, Snapshot(random_cells(random, {23, 17}, rule->cells()), {-40, 25})));
        CHECK_FALSE(verify(std::array<World*, 1>{&world}, 85).front().mismatch);
    }
    hwy::SetSupportedTargetsForTest(0);
}

// A Gosper gun gains five cells in each 30 generations.
TEST_CASE("populations and generations stay exact far past what a double holds") {
    HashWorld gun(builtin_start("gosper-gun"));
    const Generation periods = 300'000'000'000'000'007;
    gun.advance(30 * periods);
    CHECK(with_thousands(gun.summary().count()) == with_thousands(36 + 5 * periods));
    CHECK_THAT(csv_row(gun.advance_measured()), says(",1500000000000000074,"));

    HashWorld blinker(builtin_start("blinker"));
    const Rect box = blinker.summary().box;
    blinker.advance(max_generation - 1);
    CHECK(blinker.summary().box.width == box.height);
    CHECK_THROWS_WITH(blinker.advance(5), says("generation 2^90"));
    CHECK((blinker.summary().box == box));
}

TEST_CASE("a glider crosses the whole plane, and stops whole at its edge") {
    const auto world = make_hybrid_world(builtin_start("glider"));
    CHECK_THROWS_WITH(world->advance(power_of_two(70)), says("2^62 cells"));
    const Rect box = world->summary().box;
    CHECK(std::max(box.right(), box.bottom()) == max_coordinate + 1);
    CHECK(world->summary().population == 5);
    CHECK(magnitude(world->generation() - power_of_two(64)) < 16);
}

TEST_CASE("collecting garbage, cancelling and threads change no cell") {
    const WorldState start = large_soup(300);
    HashWorld world(start, {.memory = 6 << 20, .threads = GENERATE(1, 3)});
    int polls = 0;
    int calls = 0;
    const TaskControl often = TaskControl::until([&] { return ++polls % 3 == 0; });
    for (; world.generation() < 3001; ++calls)
        world.advance(3001 - world.generation(), &often);
    CHECK(calls > 1); // how many more depends on which thread does the work
    CHECK((world.state().cells.trimmed() == cells_after(start, 3001)));
}

TEST_CASE("a pattern that outgrows HashLife's memory stops at a whole generation") {
    const WorldState start = on_plane(parse_rule("B2/S"), large_soup(40).cells);
    HashWorld world(start, {.memory = 2 << 20});
    CHECK_THROWS_WITH(world.advance(1'000'000), says("2 MiB"));
    REQUIRE(world.generation() > 100);
    CHECK((world.state().cells.trimmed() == cells_after(start, world.generation())));
}

TEST_CASE("HashLife measures a step as the grid does") {
    const WorldState start = large_soup(70);
    CHECK(csv_row(HashWorld(start).advance_measured()) == csv_row(cpu_world(start)->advance_measured()));
}

TEST_CASE("a hybrid world hands over in both directions, and the cells are the same") {
    const WorldState start = builtin_start("r-pentomino");
    const auto world = make_hybrid_world(start);
    const std::uint64_t load_id = world->load_id();
    world->advance(10);
    CHECK(world->engine() == Engine::cpu);
    world->advance(1990);
    CHECK((world->state().cells == cells_after(start, 2000)));
    for (int call = 0; call < 20; ++call)
        world->advance(1);
    CHECK(world->engine() == Engine::cpu);
    CHECK((world->state().cells == cells_after(start, 2020)));
    world->advance(1'000'000'000);
    CHECK(world->engine() == Engine::hashlife);
    CHECK(world->summary().population == 116);
    CHECK(world->load_id() == load_id);

    world->load(start);
    world->write({{1'000'000'000'000, 0}, cells_from("ooo")});
    world->advance(1);
    CHECK(picture_of(world->read({1'000'000'000'000, -1, 3, 3})) == "o/o/o");
}

} // namespace betalife::test
