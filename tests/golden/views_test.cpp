#include "tests/e2e/product.hpp"
#include "tests/golden/golden.hpp"

// Only a few continuous generations are run, so that rounding cannot grow into another picture.

namespace betalife::test {
namespace {

void expect_render(const std::string& name, const std::string& arguments) {
    const Scratch scratch;
    const Outcome outcome = run(script_in(
        scratch, "\"$0\" render --resolution 320x180 --fps 4 --seconds 1 --set reduce_flashing=false -o still.png " +
                     arguments));
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    expect_golden(name, decode_video(scratch.path("still.png")).at(0));
}

} // namespace

TEST_CASE("golden: the flat view") {
    expect_render("flat", "gosper-gun --speed 120 --set grid_lines=true");
    expect_render("flat-far", "--rule /2/3 --grid 1400x600 --soup 0.2 --speed 40 --engine cpu");
    expect_render("flat-trails", "r-pentomino --speed 61 --set trails=20 --set colouring=age --set cell_shape=round "
                                 "--set glow=0.6 --set cross_fade=true --set zoom=30");
    expect_render("flat-smooth", "orbium --speed 4 --set relief=0");
    expect_render("flat-relief", "--soup 0.35 --grid 32x18 --beta 30 --speed 12");
}

TEST_CASE("golden: the terrain view") {
    expect_render("terrain", "--soup 0.3 --grid 48x27 --speed 12 --view terrain");
    expect_render("terrain-melted", "--soup 0.3 --grid 48x27 --speed 4 --view terrain --beta 16 --set spin=40");
}

TEST_CASE("golden: the space-time view") {
    expect_render("spacetime", "r-pentomino --speed 80 --view spacetime --set depth=48");
    expect_render("spacetime-melted", "glider --grid 24x24 --beta 120 --speed 40 --animate view=flat:spacetime");
}

TEST_CASE("golden: the torus view") {
    expect_render("torus", "--soup 0.3 --grid 96x36 --speed 12 --view torus");
}

TEST_CASE("golden: the volume view") {
    expect_render(
        "volume",
        "--rule '3D Amoeba' --grid 32x32x32 --speed 32 --set colour_by=state --set cut=0.5 --set cut_from=corner");
    expect_render("volume-divergence", "glider-3d --beta 20 --speed 4 --divergence");
    expect_render("volume-melted", "glider-3d --beta 30 --speed 2");
    expect_render("volume-cloud", "--rule '3D Clouds' --grid 24x24x24 --beta 20 --speed 6 --set values_as=cloud");
}

TEST_CASE("golden: the overlays") {
    expect_render("overlays", "acorn --speed 200 --resolution 640x360 --set show_generation=true --set "
                              "show_population=true --set show_gauge=true --set show_graph=true --caption 'Life at β'");
    expect_render("panes", "glider --grid 24x18 --compare 30,80,inf --divergence --speed 8 --resolution 640x360");
    expect_render("lessons", "glider --grid 20x20 --beta 80 --speed 0 --resolution 640x360 --set show_counts=true "
                             "--set show_fates=true --set show_rule=true");
}

TEST_CASE("the golden tolerance passes rounding, but not a tint or a missing word") {
    const Image golden = decode_video(golden_path("overlays")).at(0);
    const auto reddened = [&](std::size_t every) {
        Image changed = golden;
        for (std::size_t index = 0; index < changed.values().size(); index += every)
            changed.values()[index].red ^= 1;
        return changed;
    };
    CHECK(PictureDifference(reddened(3), golden).tolerated());
    CHECK_FALSE(PictureDifference(reddened(1), golden).tolerated());

    Image erased = golden;
    erased.paste(Image({24, 20}, golden(0, 0)), {296, 322});
    CHECK_FALSE(PictureDifference(erased, golden).tolerated());
}

} // namespace betalife::test
