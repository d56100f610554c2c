#include "engine/analysis/compare.hpp"
#include "engine/analysis/sweep/sweep.hpp"
#include "engine/film/playback.hpp"
#include "engine/formats/registry.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/system.hpp"
#include "tests/support/worlds.hpp"

#include <complex>
#include <numbers>

namespace betalife::test {
namespace {

/// As angles round a square torus, where a plain mean would jump at the seams.
std::array<std::complex<double>, 2> centre_of(const Field& cells) {
    std::array<std::complex<double>, 2> sums{};
    const double turn = 2 * std::numbers::pi / static_cast<double>(cells.size().width);
    for (Coord y = 0; y < cells.size().height; ++y) {
        for (Coord x = 0; x < cells.size().width; ++x) {
            sums[0] += std::polar<double>(cells.get({x, y}), turn * static_cast<double>(x));
            sums[1] += std::polar<double>(cells.get({x, y}), turn * static_cast<double>(y));
        }
    }
    return sums;
}

} // namespace

TEST_CASE("each creature of the library keeps its mass and speed") {
    const auto [name, mass, speed] = GENERATE(table<std::string, double, double>({{"orbium", 73.6, 0.62},
                                                                                  {"lenia-spinner", 99, 0.66},
                                                                                  {"lenia-shield", 139.3, 0.35},
                                                                                  {"smooth-glider", 259.6, 3},
                                                                                  {"bosco-bug", 65.5, 2.0 / 3}}));
    INFO(name);
    GridWorld world(on_cpu(), start_state(builtin_scene(name, {.grid = Size{64, 64}}).run));
    world.advance(300);
    double way = 0;
    double all_mass = 0;
    constexpr int looks = 72;
    for (int look = 0; look < looks; ++look) {
        const auto before = centre_of(world.state().cells.read());
        world.advance(5);
        const auto after = centre_of(world.state().cells.read());
        way += std::hypot(std::arg(after[0] / before[0]), std::arg(after[1] / before[1])) * 32 / std::numbers::pi;
        all_mass += world.summary().population;
    }
    CHECK(all_mass / looks == near(mass, 0.03 * mass));
    CHECK(way / (5 * looks) == near(speed, 0.06 * speed));
}

TEST_CASE("each wide soup of the library grows to its density") {
    const auto [name, density, slack] = GENERATE(table<std::string, double, double>({{"lenia-bloom", 0.33, 0.04},
                                                                                     {"lenia-tide", 0.227, 0.03},
                                                                                     {"smooth-soup", 0.09, 0.06},
                                                                                     {"smooth-tissue", 0.39, 0.04},
                                                                                     {"bosco-soup", 0.0274, 0.0001}}));
    INFO(name);
    const Scene scene = builtin_scene(name);
    Playback playback(scene, cpu_world);
    playback.step(300);
    CHECK(playback.run().world().summary().population / static_cast<double>(scene.run.topology.bounds.size().area()) ==
          near(density, slack));
}

TEST_CASE("a new soup usually lives under each wide family") {
    const std::string rule = GENERATE("lenia", "smoothlife", "bosco", "majority", "waffle", "globe");
    int alive = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        GridWorld world(
            on_cpu(), start_state(soup_scene({.rule = rule, .grid = Size{256, 144}, .seed = seed}, wide_picture).run));
        world.advance(150);
        alive += world.summary().population > 100 ? 1 : 0;
    }
    INFO(rule);
    CHECK(alive >= 4);
    CHECK(parse_rule(rule)->soup({40, 40}, {.density = 0}).summary().population == 0);
}

TEST_CASE("Larger than Life is exact against Golly, on each kind of world") {
    Random random(43);
    const Scratch scratch;
    for (int trial = 0; trial < 24; ++trial) {
        WorldState start =
            random_world(random, random_larger_rule(random), {random.between(30, 50), random.between(30, 50)});
        start.cells = Snapshot(random_cells(random, {25, 24}, start.rule->cells()), {-12, -11});
        start.topology.edges = Edges::all(static_cast<Edge>(trial % 3));
        save_state(start, scratch.path("in.rle"));
        INFO(scratch.read("in.rle"));
        REQUIRE(run({{"bgolly", "-q", "-q", "-a", "Larger than Life", "-m", "7", "-o", scratch.path("out.rle"),
                      scratch.path("in.rle")}})
                    .status == 0);
        GridWorld world(on_cpu(), start);
        world.advance(7);
        REQUIRE((read_document(scratch.read("out.rle")).cells.converted(start.rule->cells()) ==
                 world.state().cells.trimmed().moved_to({})));
    }
}

TEST_CASE("Larger than Life is read in both of Golly's notations, and refused with a cause") {
    CHECK(parse_rule("5,34,45,34,58")->notation() == "R5,C0,M1,S34..58,B34..45,NM");
    CHECK(parse_rule(" r2, c1, m0, s3..4, b3..3, nc")->notation() == "R2,C0,M0,S3..4,B3..3,NC");
    CHECK(with_parameters_of(parse_rule("waffle"), *parse_rule("bosco"))->notation() ==
          parse_rule("waffle")->notation());
    CHECK_THROWS_WITH(parse_rule("R501,C0,M1,S1..2,B1..2,NM"), says("radius must be a whole number from 1 to 500"));
    CHECK_THROWS_WITH(parse_rule("R2,C2,S6-9,NM"), says("looks like R5,C0,M1,S34..58,B34..45,NM"));
    CHECK(scene_of("#MCell 4.20\n#GAME Larger than Life\n#RULE R5,C0,M1,S34..58,B34..45,NM\n#L 3A$3A")
              .run.rule->reach() == 5);
}

TEST_CASE("Lenia's animals open by name or code, and those that cannot be run are refused by name") {
    const auto animal = [](const char* entry) {
        return open_scene(FIXTURES "/animals.json", {.entry = entry}, wide_picture);
    };
    const Scene first = animal("parvum probatum");
    CHECK(describe(*first.run.rule) == "lenia mu=0.2 sigma=0.03 radius=6 dt=0.2 kernel=exponential rings=2 ring2=0.5");
    CHECK(start_state(first.run).cells.summary().population == near(25.0 / 255 + 2, 1e-6));
    CHECK(animal("A1-2").run.name == "Parvum alterum");
    CHECK_THROWS_WITH(animal("B"), says("Gradatum cannot be run: its kernel is a step function"));
    CHECK_THROWS_WITH(animal("C"), says("Solidum cannot be run: it has more than two dimensions"));
    CHECK_THROWS_WITH(animal("D"), says("Multiplex cannot be run"));
    CHECK_THROWS_WITH(animal("Parvum alterom"), says("did you mean Parvum alterum"));
}

TEST_CASE("any parameter can be compared, swept and keyed, and a scene keeps that") {
    const Scene scene =
        read_scene(scene_text(builtin_scene("orbium", {.animations = {{"radius", {{"", 0, "13"}, {"", 9, "15"}}}},
                                                       .grid = Size{64, 64},
                                                       .compare = {"0.015", "0.004"},
                                                       .compared_parameter = "sigma",
                                                       .compare_sets_first = true})),
                   "again", {}, wide_picture);
    Playback playback(scene, cpu_world);
    playback.advance_to(9);
    CHECK(playback.run().world().summary().population == near(73.6 * 15 * 15 / (13 * 13), 4));
    CHECK(playback.run().worlds().in_pane(1).summary().population == 0);

    TaskControl control;
    const Sweep swept = sweep(start_state(scene.run), {"mu", 0.15, 0.4, 2, 100}, cpu_world, control);
    CHECK(csv_of(swept).starts_with("mu,mean,activity"));
    CHECK(swept.runs.at(0).mean > 0.01);
    CHECK(swept.runs.at(1).mean == 0);
    CHECK_THROWS_WITH(sweep(start_state(scene.run), {"ring4"}, cpu_world, control), says("ring4 does nothing"));
}

} // namespace betalife::test
