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

TEST_CASE("the shaders agree with the reference where a world is whole texels wide, high, or both") {
    Random random(19);
    for (int trial = 0; trial < 60; ++trial) {
        const Size size{16 * random.between(1, 5) + (trial % 4 == 1 ? 8 : 0),
                        8 * random.between(1, 5) + (trial % 4 == 2 ? 4 : 0)};
        expect_agrees_with_reference(on_gpu, random_world(random, default_rule(), size), random);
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
    SECTION("in which no cell survives with three neighbours") {
        const Scene block = builtin_scene("block", {.grid = Size{40, 40}});
        const CheckResult result = verify_with_fault(start_state(block.run), "apply_rule(rows.alive,",
                                                     "state[0] = uvec4(0u); apply_rule(uvec4(0u),");
        CHECK(describe(result.mismatch.value_or(Mismatch{})) == "generation 1, cell (-1, -1) is 0 and should be 1");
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

TEST_CASE("shaders that skip still space give the same cells and counts, in passes of any lengths") {
    Random random(59);
    for (const char* notation : {"B3/S23", "B3/S23", "B3/S23/C3", "B3/S2-i34q"}) {
        // Blocks, blinkers and molds (period 4), for a few soups and gliders to run into.
        const std::array<const char*, 5> shapes = {"oo/oo", "ooo", "...oo./..o..o/o..o.o/....o./o.oo../.o....",
                                                   ".o./..o/ooo", "ooo/o../.o."};
        const Size size{64 * random.between(17, 19) + random.between(-9, 9), 64 * 15 + random.between(-5, 5)};
        const WorldState start = with_only_corners(random_world(random, parse_rule(notation), size), 6);
        const Rect bounds = start.topology.bounds;
        GridWorld gpu(on_gpu(), start);
        GridWorld cpu(on_cpu(), start);
        for (int index = 0; index < 400; ++index) {
            const Patch shape{{random.between(bounds.x, bounds.right()), random.between(bounds.y, bounds.bottom())},
                              cells_from(shapes.at(index < 6 ? 3 + index % 2 : index % 3))};
            gpu.write(shape);
            cpu.write(shape);
        }
        for (int batch = 0; batch < 30; ++batch) {
            const Generation length = batch % 3 == 0 ? 4 * random.between(1, 40) : random.between(1, 30);
            gpu.advance(length);
            cpu.advance(length);
            INFO(notation << ", batch " << batch);
            REQUIRE((gpu.state().cells == cpu.state().cells));
            REQUIRE(gpu.summary().population == cpu.summary().population);
            if (batch % 7 == 6)
                REQUIRE(gpu.advance_measured().births == cpu.advance_measured().births);
        }
    }
}

TEST_CASE("a lone fading cell is neither still nor empty") {
    const int last_state = GENERATE(2, 4, 8); // each has a single bit, which is all that changes as the cell dies
    const RulePtr rule = parse_rule(fmt::format("B3/S23/C{}", last_state + 1));
    Field cells({1100, 700}, rule->cells());
    cells.set({100, 100}, static_cast<float>(last_state));
    const WorldState start{{Rect::of(cells.size()), Edges::all(Edge::wrap)}, rule, 0, Snapshot(cells)};
    GridWorld gpu(on_gpu(), start);
    GridWorld cpu(on_cpu(), start);
    for (int batch = 0; batch < 4; ++batch) {
        gpu.advance(12);
        cpu.advance(12);
        REQUIRE((gpu.state().cells == cpu.state().cells));
        REQUIRE(gpu.summary().population == cpu.summary().population);
    }
}

TEST_CASE("a pass draws only round what changes") {
    ActiveAreas active(device());
    const Topology grid{{0, 0, 1024, 1024}, Edges::all(Edge::wrap)};
    CellTexture before(grid.bounds.size(), CellType::discrete());
    CellTexture after(grid.bounds.size(), CellType::discrete());
    after.set_offset(CellTexture::half_texel(after.type()));
    for (CellTexture* cells : {&before, &after})
        cells->write({160, 160}, cells_from("oo/oo"));
    after.write({672, 416}, cells_from("o"));
    active.reset(before, grid, true);
    active.note_pass(4, before, after);

    const auto texels = [](std::span<const Rect> areas) { return std::vector(areas.begin(), areas.end()); };
    const Rect round_still{4, 8, 12, 24};
    const Rect round_changed{36, 40, 12, 24};
    CHECK(texels(active.for_pass(4)) == std::vector{round_changed});
    CHECK(texels(active.for_pass(1)) == std::vector{round_still, round_changed});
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
