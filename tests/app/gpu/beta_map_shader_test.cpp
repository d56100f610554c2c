#include "app/gpu/cells/gpu_simulation.hpp"
#include "engine/analysis/compare.hpp"
#include "tests/support/beta_maps.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/headless.hpp"

namespace betalife::test {

TEST_CASE("the shaders follow random beta maps as the reference does") {
    Random random(24);
    for (int trial = 0; trial < 8; ++trial) {
        const Size size = awkward_size(random, 70);
        expect_agrees_with_reference([] { return make_simulation(Engine::gpu, &device()); },
                                     random_world(random, randomly_mapped(random, size), size), random, 2);
    }
}

TEST_CASE("the shaders take up a new beta map in the middle of a run") {
    Random random(25);
    const char* notation = GENERATE("B3/S23", "3D4,5/5");
    const Size size{23, 10};
    RunSpec run =
        soup_scene({.rule = notation, .grid = GridSize{size, parse_rule(notation)->is_3d() ? 5 : 0}}, wide_picture).run;
    run.rule = melted(notation, 20);
    const std::unique_ptr<World> world = make_grid_world(Engine::gpu, &device(), start_state(run));
    for (const bool mapped : {true, true, false, true}) {
        world->set_rule(mapped ? randomly_mapped(random, size, notation) : run.rule);
        const WorldState expected = reference_future(world->state(), 1);
        world->advance(1);
        CHECK_FALSE(compare(world->state(), expected, world->rule()->traits().tolerance).mismatch);
    }
}

} // namespace betalife::test
