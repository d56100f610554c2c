#include "engine/rules/life/slabs/resubstitution.hpp"
#include "engine/rules/life/slabs/slab_stepper.hpp"
#include "engine/rules/life/tiles/tile_stepper.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/known_patterns.hpp"
#include "tests/support/simd.hpp"

namespace betalife::test {
namespace {

using life::Circuit;

life::Transitions random_transitions(Random& random, int trial) {
    if (trial % 4 == 0)
        return life::Transitions::conway();
    if (trial % 4 == 1)
        return life::Transitions::counting(random_counts(random));
    return dynamic_cast<const life::LifeRule&>(*random_exotic_rule(random)).transitions();
}

} // namespace

// Only x86-64 has slabs.
#ifdef __x86_64__
namespace {

/// Tiles interpret the circuit as it was built, and have their own tests against the reference engine.
BitGrid stepped_in_tiles(const Circuit& circuit, BitGrid cells, const Topology& grid, Coord generations) {
    life::TileStepper tiles{life::GateProgram(circuit)};
    ThreadPool pool(2);
    BitGrid next = cells;
    for (; generations > 0; generations -= life::TileStepper::longest_pass) {
        tiles.run_pass(cells, next, grid, std::min(generations, life::TileStepper::longest_pass), pool);
        std::swap(cells, next);
    }
    return cells;
}

void expect_slabs_match_tiles(Random& random, const life::Transitions& rule, Size size) {
    const Circuit circuit = life::circuit_for(rule);
    std::unique_ptr<life::CompiledStep> step = life::compile_step(circuit);
    if (!step)
        return;
    const auto edge = [&] { return random.fraction() < 0.5 ? Edge::dead : Edge::wrap; };
    const Topology grid{Rect::of(size), {edge(), edge()}};
    const Field patch = random_cells(random, {211, 97}, CellType::discrete(rule.states));
    Field start(size, patch.type());
    for (Coord y = 0; y < size.height; y += patch.size().height) {
        for (Coord x = 0; x < size.width; x += patch.size().width)
            start.paste(patch.cropped(Rect::of(size).moved({-x, -y}).clipped(Rect::of(patch.size()))), {x, y});
    }
    BitGrid cells = start.bits();
    life::SlabStepper slabs(std::move(step), cells.planes());
    for (const Coord generations : {random.between(1, 31), life::SlabStepper::longest_pass}) {
        ThreadPool pool(static_cast<int>(random.between(1, 3)));
        INFO(life::notation_of(rule) << " on " << describe(grid) << ", " << generations << " generations");
        BitGrid next = start.bits();
        slabs.run_pass(cells, next, grid, generations, pool);
        REQUIRE((next == stepped_in_tiles(circuit, cells, grid, generations)));
        cells = next;
    }
}

} // namespace

TEST_CASE("a slab that spans its world steps as tiles do") {
    Random random(51);
    on_each_simd_target([&] {
        for (int trial = 0; trial < 24; ++trial)
            expect_slabs_match_tiles(random, random_transitions(random, trial),
                                     {trial % 3 == 0 ? 256 * random.between(1, 2) : random.between(192, 600),
                                      trial % 5 == 0 ? 128 : random.between(64, 300)});
    });
}

TEST_CASE("slabs that share a world step as tiles do") {
    Random random(53);
    int trial = 0;
    on_each_simd_target([&] {
        for (const Size size : {Size{2304, 1152}, {2305, 70}, {200, 1153}, {2700, 1300}, {5100, 131}})
            expect_slabs_match_tiles(random, random_transitions(random, trial++), size);
    });
}

TEST_CASE("a processor with AVX2 gets compiled code") {
    CHECK((life::compile_step(life::circuit_for(life::Transitions::conway())) != nullptr) ==
          (__builtin_cpu_supports("avx2") != 0));
}
#endif

TEST_CASE("resubstitution shrinks circuits") {
    Random random(57);
    std::size_t before = 0;
    std::size_t after = 0;
    for (int trial = 0; trial < 12; ++trial) {
        const Circuit circuit = life::circuit_for(random_transitions(random, trial));
        const std::size_t fewer = life::with_fewer_gates(circuit).gates.size();
        CHECK(fewer <= circuit.gates.size());
        before += circuit.gates.size();
        after += fewer;
    }
    CHECK(after < before);
}

} // namespace betalife::test
