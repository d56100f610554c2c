#include "engine/views/solid_geometry.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

#include <glm/geometric.hpp>

namespace betalife::test {
namespace {

std::unique_ptr<ViewGeometry> geometry_of(const Scene& scene) {
    return view_geometry(scene.presentation, scene.run.topology, wide_picture);
}

} // namespace

TEST_CASE("picking inverts projection") {
    Random random(27);
    int picked = 0;
    for (int trial = 0; trial < 600; ++trial) {
        Scene scene = soup_scene({.grid = Size{90, 50}}, wide_picture);
        scene.presentation.camera.centre = {40 * random.fraction() - 20, 20 * random.fraction() - 10};
        scene.presentation.view = {.kind = std::array{View::flat, View::terrain, View::torus}.at(trial % 3),
                                   .projection = trial % 2,
                                   .yaw = 360 * random.fraction(),
                                   .pitch = 10 + 80 * random.fraction()};
        const auto geometry = geometry_of(scene);
        const Vec2 pixel{640 * random.fraction(), 360 * random.fraction()};
        const double rise = random.fraction();
        if (const auto point = geometry->pick(pixel, rise)) {
            const Vec2 back = geometry->project(*point, rise).value_or(Vec2{});
            REQUIRE(std::hypot(back.x - pixel.x, back.y - pixel.y) < 0.01);
            ++picked;
        }
    }
    CHECK(picked > 400);
}

TEST_CASE("the camera stays outside its subject, however near and low") {
    Scene scene = soup_scene({.grid = Size{64, 64}}, wide_picture);
    scene.presentation.view = {.kind = GENERATE(View::terrain, View::spacetime, View::torus),
                               .pitch = 3,
                               .distance = 0.15,
                               .height = GENERATE(1.6, 8.0)};
    const auto geometry = geometry_of(scene);
    const auto& solid = dynamic_cast<const SolidGeometry&>(*geometry);
    const auto* torus = dynamic_cast<const TorusGeometry*>(&solid);
    const SolidGeometry::Vector eye = solid.lens().eye;
    if (scene.presentation.view.kind == View::terrain)
        CHECK(eye.y > solid.relief());
    else if (torus != nullptr)
        CHECK(std::hypot(eye.x, eye.z) > torus->ring_radius() + torus->tube_radius() + solid.relief());
    else
        CHECK(std::hypot(eye.x, eye.z) > std::hypot(32, 32));
}

TEST_CASE("from straight above, the terrain lies as the flat view does") {
    Scene scene = soup_scene({.grid = Size{90, 50}}, wide_picture);
    scene.presentation.view = {.kind = View::terrain, .projection = View::orthographic, .yaw = 0, .pitch = 90};
    const Vec2 pixel = geometry_of(scene)->project({10, 5}).value_or(Vec2{});
    CHECK(pixel.x > 320);
    CHECK((pixel.x - 320) / (pixel.y - 180) == near(2, 1e-9));
}

TEST_CASE("the torus has no seam, and a whole world is framed in each view") {
    Scene scene = soup_scene({.grid = Size{160, 90}}, wide_picture);
    scene.presentation.view.kind = View::torus;
    const TorusGeometry torus(scene.presentation, scene.run.topology, wide_picture);
    CHECK(glm::distance(torus.position({-80, 7}, 1), torus.position({80, 7}, 1)) < 1e-9);
    CHECK(glm::distance(torus.position({3, -45}, 1), torus.position({3, 45}, 1)) < 1e-9);

    scene.presentation.view.kind = GENERATE(View::terrain, View::spacetime, View::torus);
    const auto geometry = geometry_of(scene);
    Rect covered;
    for (int row = -9; row <= 9; ++row) {
        for (int column = -16; column <= 16; ++column)
            covered = covered.joined(
                Rect::at(cell_at(geometry->project({5.0 * column, 5.0 * row}).value_or(Vec2{})), {1, 1}));
    }
    CHECK(Rect::of(wide_picture).contains(covered));
    CHECK(covered.width > 300);
}

} // namespace betalife::test
