#include "app/gpu/cells/gpu_simulation.hpp"
#include "app/render/renderer.hpp"
#include "engine/worlds/cpu_worlds.hpp"
#include "engine/worlds/hybrid_world.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

constexpr Size small_picture{160, 90};

Image picture_from(LiveMode& mode, const Camera& camera) {
    mode.apply(command::SetCamera{camera});
    return Renderer(device()).draw(mode.frame(), small_picture).read_image();
}

int largest_difference(const Image& a, const Image& b) {
    int most = 0;
    for (std::size_t index = 0; index < a.values().size(); ++index)
        most = std::max(most, std::abs(a.values()[index].red - b.values()[index].red));
    return most;
}

} // namespace

TEST_CASE("a stream of gliders shows from any distance, and nothing pops between levels") {
    LiveMode mode(builtin_scene("gosper-gun"), make_hybrid_world);
    mode.go_to(power_of_two(60));
    mode.catch_up(no_limit);
    for (const int level : {0, 1, 2, 5, 6, 20, 50}) {
        CAPTURE(level);
        const double span = std::ldexp(small_picture.height, level);
        const Image nearer = picture_from(mode, {{}, span * 0.999999});
        CHECK(largest_difference(nearer, picture_from(mode, {{}, span * 1.000001})) <= 8);
        CHECK(std::ranges::count_if(nearer.values(), [](Pixel pixel) { return pixel.red > 100; }) >= 20);
    }
}

TEST_CASE("the plane looks the same on the shaders and on HashLife, in every view") {
    const Scene scene = builtin_scene("acorn", {.settings = {{"", "view", GENERATE("flat", "terrain")}}});
    LiveMode shaders(scene, world_factory(Engine::gpu, &device()));
    LiveMode hashlife(scene, world_factory(Engine::hashlife, &device()));
    advance_to(shaders, 20);
    advance_to(hashlife, 20);
    for (const double span : {40.0, 130.0, 900.0})
        CHECK(largest_difference(picture_from(shaders, {{}, span}), picture_from(hashlife, {{}, span})) <= 1);
}

} // namespace betalife::test
