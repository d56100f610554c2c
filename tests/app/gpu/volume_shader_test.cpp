#include "engine/worlds/cpu_worlds.hpp"
#include "engine/worlds/volume/volume_world.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/volumes.hpp"

namespace betalife::test {

TEST_CASE("the shaders agree with the reference in random volumes") {
    Random random(43);
    for (int trial = 0; trial < 36; ++trial)
        expect_volume_agrees(world_factory(Engine::gpu, &device()),
                             random_volume(random, random_volume_rule(random, trial)));
}

TEST_CASE("a slice that is written to the GPU lands in its own plane") {
    Random random(44);
    for (int trial = 0; trial < 12; ++trial) {
        const WorldState start = random_volume(random, random_volume_rule(random, trial));
        const auto world = make_grid_world(Engine::gpu, &device(), start);
        Volume expected = *start.cells.volume();
        const Coord z = random.between(0, world->depth() - 1);
        const Field slice = random_cells(random, expected.size().plane(), expected.type());
        expected.paste(slice, {0, 0, z});
        dynamic_cast<VolumeWorld&>(*world).write_slice(z - world->depth() / 2, slice);
        CHECK(*world->volume() == expected);
    }
}

TEST_CASE("a fault in a volume's shader is caught") {
    device();
    gl::Device faulty([](std::string source) {
        constexpr std::string_view right = "z < u_texels.z ? z : 0";
        if (const std::size_t at = source.find(right); at != std::string::npos)
            source.replace(at, right.size(), "z < u_texels.z ? z : 1");
        return source;
    });
    const auto world =
        make_grid_world(Engine::gpu, &faulty, start_state(soup_scene({.grid = GridSize({9, 9}, 9)}, wide_picture).run));
    CHECK(verify(std::array{world.get()}, 1).front().mismatch.value_or(Mismatch{}).z == 4);
}

} // namespace betalife::test
