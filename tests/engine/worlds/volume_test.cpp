#include "engine/analysis/identify/identify.hpp"
#include "engine/analysis/probe.hpp"
#include "engine/analysis/sweep/sweep.hpp"
#include "engine/worlds/cpu_worlds.hpp"
#include "engine/worlds/volume/volume_world.hpp"
#include "tests/support/simd.hpp"
#include "tests/support/volumes.hpp"

namespace betalife::test {

TEST_CASE("each notation in three dimensions has one canonical spelling") {
    const auto [typed, canonical] =
        GENERATE(table<std::string, std::string>({{"4555", "3D4,5/5"},
                                                  {"Life 5766", "3D5..7/6"},
                                                  {"3d0,1,2,3/1,3f", "3D0..3/1,3F"},
                                                  {"3D/2E", "3D/2E"},
                                                  {"3D1..2/2C", "3D1,2/2C"},
                                                  {"0-6/1,3/2/VN", "3D0..6/1,3F"},
                                                  {"9-26/5-7,12-13,15/5/M", "9-26/5-7,12,13,15/5/M"},
                                                  {"/1/3/N", "/1/3/N"}}));
    CHECK(parse_rule(typed)->notation() == canonical);
    CHECK(parse_rule(canonical)->notation() == canonical);
    CHECK(parse_rule(typed)->is_3d());
}

TEST_CASE("a wrong rule in three dimensions says what is wrong") {
    CHECK_THROWS_WITH(parse_rule("3D4,27/5"), says("cannot count 27"));
    CHECK_THROWS_WITH(parse_rule("3D7/1F"), says("has 6 neighbours"));
    CHECK_THROWS_WITH(parse_rule("3D4/5H"), says("hexahedral"));
    CHECK_THROWS_WITH(parse_rule("5455"), says("rising range"));
    CHECK_THROWS_WITH(parse_rule("4/4/1/M"), says("number of states"));
    CHECK_THROWS_WITH(with_beta(*parse_rule("4/4/5/M"), 20), says("no continuous form"));
}

TEST_CASE("one cell gives birth to exactly its neighbourhood") {
    const auto [rule, neighbours] =
        GENERATE(table<std::string, int>({{"3D/1", 26}, {"3D/1F", 6}, {"3D/1E", 12}, {"3D/1C", 8}}));
    const auto world = make_reference_world(
        start_state(scene_of("x=1 y=1 z=1 rule=" + rule + "\no!", {.grid = GridSize({5, 5}, 5)}).run));
    world->advance(1);
    CHECK(world->summary().population == neighbours);
}

TEST_CASE("Bays's three ships are identified, with their periods and ways") {
    const auto [text, period, shift] =
        GENERATE(table<std::string, int, Point3>({{"4555\nb2o/o2bo$o2bo/b2o$b2o!", 4, {0, -1, 1}},
                                                  {"5766\n3o$2bo$bo/3o$2bo$bo!", 4, {1, -1, 0}},
                                                  {"6855\nb2o$4o/b2o$b2o/$b2o!", 2, {0, -1, -1}}}));
    TaskControl control;
    const Identity identity =
        identify(start_state(scene_of("x=4 y=3 z=3 rule=" + text, {.grid = GridSize({16, 16}, 16)}).run), control);
    CHECK(identity.kind == Identity::Kind::spaceship);
    CHECK(identity.period == period);
    CHECK(identity.shift == shift);
    CHECK(identity.speed() == fmt::format("c/{} diagonal", period));
}

TEST_CASE("Bays's glider follows the discrete rule from the beta that the manual gives") {
    TaskControl control;
    const Sweep found = sweep(start_state(scene_of(bays_glider).run),
                              {.from = 60, .to = 70, .steps = 2, .generations = 40}, make_cpu_world, control);
    CHECK(found.threshold.value_or(Range{}).high == near(66.5, 0.1));
    CHECK(std::ranges::max(found.runs.back().picture.values()) > 0.9); // it has left the middle plane by then
}

TEST_CASE("the CPU engine agrees with the reference in random volumes") {
    on_each_simd_target([] {
        Random random(41);
        for (int trial = 0; trial < 120; ++trial)
            expect_volume_agrees(make_single_thread_world, random_volume(random, random_volume_rule(random, trial)));
    });
}

TEST_CASE("a volume of several bands and slabs agrees with the reference") {
    const auto on_threads = [](const WorldState& state) {
        return std::make_unique<VolumeWorld>(make_cpu_volume_simulation(3), state);
    };
    for (const char* rule : {"3D5..9/6..9", "4-7/6-8/5/M"})
        expect_volume_agrees(
            on_threads,
            start_state(soup_scene({.rule = rule, .grid = GridSize({1024, 41}, 38), .density = 0.3}, wide_picture).run),
            1);
}

TEST_CASE("a mismatch in a volume names its slice") {
    const WorldState right = start_state(scene_of(bays_glider).run);
    Volume changed = *right.cells.volume();
    changed.set({1, 2, 9}, 1);
    const CheckResult result = compare({.cells = Snapshot(changed, right.cells.area().corner())}, right, 0);
    CHECK_THAT(describe(result.mismatch.value_or(Mismatch{})), says("cell (-5, -4, 3) is 1 and should be 0"));
}

TEST_CASE("a snapshot of a volume does not change when its world goes on") {
    const auto world = make_cpu_world(start_state(scene_of(bays_glider).run));
    world->advance(3);
    const VolumePtr kept = world->volume();
    const Volume copy = kept->cropped(kept->box());
    world->write({{0, 0}, cells_from("ooo")});
    world->advance(3);
    CHECK(*kept == copy);
    CHECK(*world->volume() != copy);
}

TEST_CASE("the probe foretells a cell of a volume, also across its edges") {
    Random random(5);
    for (int trial = 0; trial < 24; ++trial) {
        const WorldState start = random_volume(random, random_volume_rule(random, trial));
        const auto world = make_reference_world(start);
        const Probe found = probe(*world, start.topology.bounds.corner(), 9999);
        const Point3 cell{0, 0, world->depth() - 1};
        CHECK(found.value == world->volume()->get(cell));
        world->advance(1);
        CHECK(found.next == near(world->volume()->get(cell), 1e-6));
    }
}

TEST_CASE("a volume's soup has its shape and its symmetry, and never changes") {
    constexpr Coord side = 21;
    const auto soup = [](Symmetry symmetry) { return make_volume_soup(Size3::cube(side), {0.4, 7}, {8, symmetry}); };
    const auto keeps = [](const Volume& cells, Point3 (*image)(Point3)) {
        bool same = true;
        cells.for_each_nonzero([&](Point3 cell, float) { same = same && cells.get(image(cell)) == 1; });
        return same;
    };
    const auto mirror = [](Point3 at) { return Point3{at.x, at.y, side - 1 - at.z}; };
    const auto turn = [](Point3 at) { return Point3{side - 1 - at.y, at.x, at.z}; };
    const auto roll = [](Point3 at) { return Point3{at.y, at.z, at.x}; };
    for (const Symmetry symmetry : {Symmetry::none, Symmetry::mirror, Symmetry::turn, Symmetry::cube}) {
        const Volume cells = soup(symmetry);
        CHECK(keeps(cells, mirror) == (symmetry == Symmetry::mirror || symmetry == Symmetry::cube));
        CHECK(keeps(cells, turn) == (symmetry == Symmetry::turn || symmetry == Symmetry::cube));
        CHECK(keeps(cells, roll) == (symmetry == Symmetry::cube));
        CHECK(cells.radius() == near(8.5, 0.5));
    }
    CHECK(soup(Symmetry::none).summary().population == 833);
    CHECK(soup(Symmetry::cube).summary().population == 956);
    CHECK(make_volume_soup({5, 6, 7}, {0.4, 7}, {}).summary().population == 66);
    CHECK(make_volume_soup(Size3::cube(8), {1}, {0.5}).summary().population == 8);
}

} // namespace betalife::test
