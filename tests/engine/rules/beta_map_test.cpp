#include "engine/analysis/compare.hpp"
#include "engine/analysis/probe.hpp"
#include "engine/rules/registry.hpp"
#include "engine/run/beta_brush.hpp"
#include "engine/scene/file/beta_map_source.hpp"
#include "engine/worlds/cpu_worlds.hpp"
#include "tests/support/beta_maps.hpp"
#include "tests/support/catch.hpp"

namespace betalife::test {

static double beta_at(const Rule& rule, Rect bounds, Point cell) {
    return mapped_beta(rule, bounds, cell).value_or(0);
}

TEST_CASE("under a beta map each cell steps as it would if its beta were everyone's") {
    Random random(21);
    const char* notation = GENERATE("B3/S23", "3D4,5/5");
    const Size size{19, 7};
    ValueGrid betas(size);
    std::ranges::generate(betas.values(), [&] { return random.between(0, 1) == 0 ? 7.0F : 90.0F; });
    const Scene scene =
        soup_scene({.rule = notation,
                    .grid = GridSize{size, parse_rule(notation)->is_3d() ? 4 : 0},
                    .density = 0.3,
                    .given_beta_map = std::make_shared<const BetaMapSource>(BetaMapSource::of_betas(betas))},
                   wide_picture);
    const WorldState start = start_state(scene.run);
    const auto next_at = [&](double beta) {
        return reference_future({start.topology, melted(notation, beta), 0, start.cells}, 1).cells.read();
    };
    const std::array expected = {next_at(7), next_at(90)};
    for (const auto make : {make_reference_world, make_cpu_world}) {
        const std::unique_ptr<World> world = make(start);
        world->advance(1);
        const Field next = world->state().cells.read();
        for (Coord index = 0; index < size.area(); ++index) {
            const Point cell{index % size.width, index / size.width};
            REQUIRE(next.get(cell) == near(expected.at(betas(cell.x, cell.y) > 10 ? 1 : 0).get(cell), 1e-4));
        }
    }
}

TEST_CASE("the CPU engine follows random beta maps as the reference does") {
    Random random(22);
    for (int trial = 0; trial < 12; ++trial) {
        const Size size = awkward_size(random, 90);
        expect_agrees_with_reference(on_cpu, random_world(random, randomly_mapped(random, size), size), random, 2);
    }
}

TEST_CASE("the engines agree on a beta map with an end near zero") {
    Random random(23);
    const auto [first, last] = GENERATE(std::pair{500.0, 1e-20}, std::pair{1e-20, 500.0});
    const RunSpec run = soup_scene({.grid = Size{67, 33}, .beta_map = "x"}, wide_picture).run;
    const RulePtr rule = run.rule->with(beta_index, first)->with(beta_end_index, last);
    expect_agrees_with_reference(on_cpu, random_world(random, rule, {67, 33}), random, 2);
}

TEST_CASE("a gradient runs from one end of its range to the other, evenly in log beta") {
    const auto [name, first, middle, last] = GENERATE(table<const char*, Point, Point, Point>(
        {{"x", {-4, 1}, {0, 1}, {4, 1}}, {"y", {1, -4}, {1, 0}, {1, 4}}, {"radial", {0, 0}, {2, -2}, {-4, 4}}}));
    const RunSpec run = soup_scene({.grid = Size{9, 9}, .beta_map = name}, wide_picture).run;
    CHECK(beta_at(*run.rule, run.topology.bounds, first) == near(200, 1e-3));
    CHECK(beta_at(*run.rule, run.topology.bounds, middle) == near(std::sqrt(2000), 1e-3));
    CHECK(beta_at(*run.rule, run.topology.bounds, last) == near(10, 1e-3));

    const std::unique_ptr<World> world = make_reference_world(start_state(run));
    world->advance(2);
    const double foretold = probe(*world, middle, 0).next;
    world->advance(1);
    CHECK(world->state().cells.at(middle) == near(foretold, 1e-6));
}

TEST_CASE("the beta brush paints its beta, and leaves the other cells theirs") {
    const Topology world{Rect::centred({40, 20}), Edges::all(Edge::wrap)};
    RulePtr rule = with_beta_painted(*melted("B3/S23", 80), world, {{-10, 0}, {-5, 0}, 3, 20});
    rule = with_beta_painted(*rule, world, {{5, 0}, {5, 0}, 3, 5});
    rule = with_beta_painted(*rule, world, {{15, 0}, {150, 0}, 3, 300});
    for (const auto& [x, beta] : {std::pair{-18, 80}, {-8, 20}, {0, 80}, {5, 5}, {19, 300}})
        CHECK(beta_at(*rule, world.bounds, {x, 0}) == near(beta, 0.01));
    CHECK_THROWS_WITH(with_beta_painted(*default_rule(), world, {}), says("melted"));
}

TEST_CASE("a scene keeps its beta map exactly, even while the rule is discrete") {
    Random random(23);
    Scene scene = soup_scene({.grid = Size{21, 13}}, wide_picture);
    const RulePtr mapped = randomly_mapped(random, {21, 13});
    scene.run.rule = GENERATE(false, true) ? with_beta(*mapped, infinity) : mapped;
    const RulePtr again = scene_of(scene_text(scene)).run.rule;
    CHECK(describe(*again) == describe(*scene.run.rule));
    CHECK((*again->beta_map()->shades({21, 13}) == *mapped->beta_map()->shades({21, 13})));
}

TEST_CASE("a wrong beta map is refused with its cause") {
    ValueGrid betas({3, 2}, 20);
    const auto given = std::make_shared<const BetaMapSource>(BetaMapSource::of_betas(betas));
    CHECK((soup_scene({.given_beta_map = given}, wide_picture).run.topology.bounds.size() == Size{3, 2}));
    CHECK_THROWS_WITH(soup_scene({.grid = Size{4, 4}, .given_beta_map = given}, wide_picture),
                      says("3x2") && says("4x4"));
    CHECK_THROWS_WITH(soup_scene({.rule = "lenia", .given_beta_map = given}, wide_picture), says("has no β"));
    CHECK_THROWS_WITH(soup_scene({.rule = "/2/3", .given_beta_map = given}, wide_picture), says("no continuous form"));
    betas(2, 1) = GENERATE(0.0F, -1.0F, NAN, INFINITY);
    CHECK_THROWS_WITH(BetaMapSource::of_betas(betas), says("row 2, column 3"));
    CHECK_THROWS_WITH(BetaMapSource::named("radiall"), says("did you mean radial"));
    CHECK_THROWS_WITH(
        read_scene("betalife_scene = 2\nbeta_map = 'secret.png'\n", "a.mp4", {.self_contained = true}, wide_picture),
        says("may not read files"));
}

} // namespace betalife::test
