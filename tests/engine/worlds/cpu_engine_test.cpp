#include "engine/analysis/compare.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/known_patterns.hpp"
#include "tests/support/simd.hpp"
#include <numeric>

namespace betalife::test {
namespace {

const SimulationFactory two_threads = [] { return make_cpu_simulation(2); };

} // namespace

TEST_CASE("known patterns on the CPU engines") {
    expect_known_periods(make_reference_simulation);
    expect_known_periods(two_threads);
}

TEST_CASE("the fast engine agrees with the reference on random discrete worlds") {
    Random random(3);
    on_each_simd_target([&] {
        for (int trial = 0; trial < 40; ++trial) {
            const RulePtr rule =
                trial % 3 == 0 ? default_rule()
                               : std::make_shared<life::LifeRule>(life::Transitions::counting(random_counts(random)));
            expect_agrees_with_reference(
                two_threads, random_world(random, rule, awkward_size(random, trial % 8 == 0 ? 520 : 70)), random, 3);
        }
    });
}

TEST_CASE("the fast engine agrees with the reference on isotropic, fading and smaller neighbourhoods") {
    Random random(17);
    on_each_simd_target([&] {
        for (int trial = 0; trial < 30; ++trial)
            expect_agrees_with_reference(
                two_threads,
                random_world(random, random_exotic_rule(random), awkward_size(random, trial % 10 == 0 ? 300 : 50)),
                random, 3);
    });
}

TEST_CASE("the fast engine agrees with the reference on random continuous worlds") {
    Random random(4);
    on_each_simd_target([&] {
        for (int trial = 0; trial < 30; ++trial)
            expect_agrees_with_reference(
                two_threads, random_world(random, random_melt(random), awkward_size(random, 70)), random, 2);
    });
}

TEST_CASE("the fast engine agrees with direct sums under wide rules") {
    Random random(31);
    on_each_simd_target([&] {
        for (int trial = 0; trial < 18; ++trial)
            expect_agrees_with_reference(
                two_threads, random_world(random, random_wide_rule(random, trial), awkward_size(random, 70)), random,
                2);
    });
    expect_agrees_with_reference(two_threads, random_world(random, parse_rule("bosco"), {530, 270}), random, 1);
}

TEST_CASE("still tiles wake when a glider arrives, also across a seam with a thin last tile") {
    const auto size = GENERATE(Size{483, 131}, Size{720, 194}, Size{241, 65});
    const auto* glider = GENERATE(".o./..o/ooo", "ooo/o../.o.");
    const Rect bounds = Rect::of(size);
    const WorldState start{{bounds, Edges::all(Edge::wrap)},
                           default_rule(),
                           0,
                           Snapshot(cells_from(glider), {glider[0] == 'o' ? 30 : size.width - 30, 20})};
    GridWorld world(make_cpu_simulation(1), start);
    const Coord travel = size.width * size.height / std::gcd(size.width, size.height);
    world.advance(4 * travel); // until it is back where it began
    CHECK((world.state().cells.trimmed() == start.cells));
}

TEST_CASE("wide worlds, whole and with sleeping tiles, agree with the reference") {
    Random random(23);
    on_each_simd_target([&] {
        for (const bool sparse : {false, true}) {
            const RulePtr rule = parse_rule(std::array{"B3/S23", "B36/S23", "B3/S23/C3"}.at(random.between(0, 2)));
            WorldState start = random_world(random, rule, {random.between(440, 900), random.between(136, 210)});
            if (sparse) // across the seams, if there are any
                start = with_only_corners(start, 20);
            GridWorld world(two_threads(), start);
            world.advance(67);
            REQUIRE_FALSE(compare(world.state(), reference_future(start, 67), 0).mismatch);
        }
    });
}

TEST_CASE("a world that turns busy, still and busy again agrees with the reference") {
    Random random(27);
    const RulePtr rule = parse_rule(GENERATE("B3/S23", "B3/S2-i34q", "345/2/4", "B017/S1", "WireWorld"));
    const WorldState start = random_world(random, rule, {random.between(480, 512), random.between(120, 128)});
    GridWorld world(two_threads(), start);
    for (const WorldState& next : {start, with_only_corners(start, 4), start}) {
        world.write({start.cells.area().corner(), next.cells.read()});
        const WorldState expected = reference_future(world.state(), 45);
        world.advance(45);
        REQUIRE_FALSE(compare(world.state(), expected, 0).mismatch);
    }
}

TEST_CASE("a chaotic run is the same for any batches and threads") {
    Random random(5);
    const WorldState start =
        random_world(random, GENERATE(melted("B3/S23", 30), parse_rule("smoothlife")->with(1, 0.55)), {301, 333});
    GridWorld alone(make_cpu_simulation(1), start);
    GridWorld shared(make_cpu_simulation(3), start);
    alone.advance(60);
    for (const Generation length : {1, 7, 20, 32})
        shared.advance(length);
    CHECK((alone.state().cells == shared.state().cells));
}

} // namespace betalife::test
