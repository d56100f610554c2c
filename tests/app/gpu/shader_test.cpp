#include "app/gpu/cells/gpu_simulation.hpp"
#include "engine/analysis/compare.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/known_patterns.hpp"

namespace betalife::test {
namespace {

/// Verifies shaders in which `right` has been replaced by `wrong`.
CheckResult verify_with_fault(const WorldState& start, const std::string& right, const std::string& wrong) {
    device();
    gl::Device faulty([&](std::string source) {
        const std::size_t at = source.find(right);
        return at == std::string::npos ? source : source.replace(at, right.size(), wrong);
    });
    GridWorld world(std::make_unique<GpuSimulation>(faulty), start);
    return verify(std::array<World*, 1>{&world}, 40).front();
}

} // namespace

TEST_CASE("known patterns in the shaders") {
    expect_known_periods(on_gpu);
}

TEST_CASE("the shaders agree with the reference on random discrete worlds") {
    Random random(11);
    for (int rules = 0; rules < 10; ++rules) {
        const RulePtr rule = rules == 0
                                 ? default_rule()
                                 : std::make_shared<life::LifeRule>(life::Transitions::counting(random_counts(random)));
        for (int trial = 0; trial < (rules == 0 ? 100 : 10); ++trial)
            expect_agrees_with_reference(
                on_gpu, random_world(random, rule, awkward_size(random, trial % 10 == 0 ? 300 : 70)), random);
    }
}

TEST_CASE("the shaders agree with the reference on random continuous worlds") {
    Random random(12);
    for (int trial = 0; trial < 40; ++trial)
        expect_agrees_with_reference(on_gpu, random_world(random, random_melt(random), awkward_size(random, 70)),
                                     random, 2);
}

TEST_CASE("the shaders agree with the reference on isotropic, fading and smaller neighbourhoods") {
    Random random(18);
    for (int rules = 0; rules < 8; ++rules) {
        const RulePtr rule = random_exotic_rule(random);
        for (int trial = 0; trial < 4; ++trial)
            expect_agrees_with_reference(on_gpu, random_world(random, rule, awkward_size(random, 70)), random);
    }
}

TEST_CASE("the shaders are exact on the infinite plane") {
    expect_exact_on_the_plane(on_gpu, "r-pentomino", 1103, 116);
    expect_exact_on_the_plane(on_gpu, "acorn", 5206, 633);
}

TEST_CASE("a world taller than one upload is moved whole") {
    Random random(13);
    expect_agrees_with_reference(on_gpu, random_world(random, default_rule(), {21, 4500}), random, 2);
    expect_agrees_with_reference(on_gpu, random_world(random, melted("Life", 20), {21, 700}), random, 2);
}

TEST_CASE("the largest world fits a texture of 16384, and a larger side is refused") {
    CHECK(Size{16384, 16384}.holds(CellTexture::texels_for({65536, 65536}, CellType::discrete())));
    CHECK(Size{16384, 16384}.holds(CellTexture::texels_for({8192, 8192}, CellType::real())));
    CHECK_THROWS_WITH(on_gpu()->reset({Rect::of({3'000'000, 3}), {}}, {default_rule()}, 0), says("this GPU's limit"));
}

TEST_CASE("verify passes the true shaders") {
    Random random(14);
    GridWorld world(on_gpu(), random_world(random, GENERATE(default_rule(), melted("Life", 30)), {75, 50}));
    const CheckResult result = verify(std::array<World*, 1>{&world}, 100).front();
    CHECK_FALSE(result.mismatch);
    CHECK(result.max_error < 1e-5);
    CHECK(world.generation() == 100);
}

TEST_CASE("verify fails a wrong shader, and says where") {
    SECTION("in which no cell survives with two neighbours") {
        const Scene blinker = builtin_scene("blinker", {.grid = Size{40, 40}});
        const CheckResult result = verify_with_fault(start_state(blinker.run), "(ones | rows.alive)", "ones");
        CHECK(describe(result.mismatch.value_or(Mismatch{})) == "generation 1, cell (0, 0) is 0 and should be 1");
    }
    Random random(15);
    SECTION("which is wrong only in passes of several generations") {
        // The third batch starts at generation 3, and is the first long enough for such a pass.
        const CheckResult result =
            verify_with_fault(random_world(random, default_rule(), {64, 64}), "GENERATIONS > 3", "GENERATIONS > 4");
        CHECK(result.mismatch.value_or(Mismatch{}).generation == 7);
    }
    SECTION("whose threshold is a ten-thousandth off") {
        const CheckResult result = verify_with_fault(random_world(random, melted("Life", 30), {64, 64}),
                                                     "(u_threshold - response)", "(u_threshold + 1e-4 - response)");
        CHECK(result.mismatch.value_or(Mismatch{}).generation == 1);
    }
}

TEST_CASE("shaders that skip empty space give the same cells, across seams and after an edit") {
    Random random(29);
    for (const char* notation : {"B3/S23", "B2/S", "B2/S/C3", "B3/S23"}) {
        const WorldState start = with_only_corners(
            random_world(random, parse_rule(notation), {random.between(1100, 1200), random.between(900, 1000)}), 16);
        GridWorld gpu(on_gpu(), start);
        GridWorld cpu(on_cpu(), start);
        for (int batch = 0; batch < 8; ++batch) {
            const Patch edit{start.topology.bounds.corner() + Point{300, 200},
                             random_cells(random, {9, 9}, start.rule->cells())};
            const Generation length = random.between(1, 90);
            for (World* world : {&gpu, &cpu}) {
                if (batch == 3)
                    world->write(edit);
                world->advance(length);
            }
            INFO(notation << ", batch " << batch);
            REQUIRE((gpu.state().cells == cpu.state().cells));
            REQUIRE(gpu.summary().population == cpu.summary().population);
        }
    }
}

TEST_CASE("the shaders agree with direct sums under wide rules") {
    Random random(37);
    for (int trial = 0; trial < 24; ++trial)
        expect_agrees_with_reference(
            on_gpu, random_world(random, random_wide_rule(random, trial), awkward_size(random, trial < 21 ? 70 : 150)),
            random, 2);
}

TEST_CASE("a wide rule can change while its world runs") {
    Random random(41);
    GridWorld world(on_gpu(), random_world(random, parse_rule("lenia"), {45, 38}));
    for (int trial = 0; trial < 9; ++trial) {
        world.set_rule(trial % 4 == 3 ? melted("B3/S23", 20) : random_wide_rule(random, trial));
        const WorldState expected = reference_future(world.state(), 1);
        world.advance(1);
        REQUIRE_FALSE(compare(world.state(), expected, world.rule()->traits().tolerance).mismatch);
    }
}

} // namespace betalife::test
