#include "app/render/renderer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {

TEST_CASE("a picture drawn in tiles is the picture drawn whole") {
    using Settings = std::vector<SceneSpec::Setting>;
    const Settings settings =
        GENERATE(Settings{{"", "trails", "6"}, {"", "glow", "0.6"}, {"", "show_generation", "true"}},
                 Settings{{"", "beta", "30"},
                          {"", "cell_shape", "smooth"},
                          {"", "relief", "1"},
                          {"", "show_rule", "true"},
                          {"", "show_counts", "true"}},
                 Settings{{"", "view", "terrain"}}, Settings{{"", "view", "spacetime"}, {"", "glow", "0.5"}},
                 Settings{{"", "view", "torus"}, {"", "quality", "draft"}});
    constexpr Size size{200, 120};
    Scene scene = soup_scene({.settings = settings, .grid = Size{24, 14}}, size);
    scene.presentation.look.reduce_flashing = false;
    Renderer whole(device());
    Renderer tiled(device());
    LiveMode mode(scene, gpu_world);
    for (int frame = 0; frame < 4; ++frame) {
        advance_to(mode, frame / 30.0);
        whole.draw(mode.frame(), size);
        tiled.warm_up(mode.frame(), size, true);
    }
    Image joined(size);
    for (const Rect part : {Rect{0, 0, 77, 51}, {77, 0, 123, 51}, {0, 51, 130, 69}, {130, 51, 70, 69}})
        joined.paste(tiled.draw_tile(mode.frame(), size, part).read_image(), part.corner());
    const Image expected = whole.picture().read_image();
    int differing = 0;
    for (std::size_t index = 0; index < joined.values().size(); ++index) {
        const Pixel wanted = expected.values()[index];
        differing += distance(joined.values()[index], {wanted.red, wanted.green, wanted.blue}) > 3 ? 1 : 0;
    }
    CHECK(differing <= 10); // a seam would be a hundred pixels long; rounding can flip a few at sharp edges
}

} // namespace betalife::test
