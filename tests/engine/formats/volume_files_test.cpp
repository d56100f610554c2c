#include "engine/formats/meshes/surface.hpp"
#include "engine/run/sculpture.hpp"
#include "engine/worlds/cpu_worlds.hpp"
#include "tests/support/volumes.hpp"

#include <cstring>
#include <map>

namespace betalife::test {
namespace {

/// The volume that the surface encloses, once it is known to be closed.
double enclosed_by_surface(const Volume& cells, float level = 0.5F) {
    std::map<std::array<SurfaceQuad::Vector, 2>, int> sides;
    double enclosed = 0;
    for_each_surface_quad(cells, level, [&](const SurfaceQuad& quad) {
        for (std::size_t index = 0; index < 4; ++index) {
            ++sides[{quad.corners.at(index), quad.corners.at((index + 1) % 4)}];
            --sides[{quad.corners.at((index + 1) % 4), quad.corners.at(index)}];
        }
        for (std::size_t index = 1; index < 3; ++index) {
            const auto [a, b, c] = std::array{quad.corners[0], quad.corners.at(index), quad.corners.at(index + 1)};
            for (std::size_t axis = 0; axis < 3; ++axis)
                enclosed += double{a.at(axis)} *
                            (double{b.at((axis + 1) % 3)} * c.at((axis + 2) % 3) -
                             double{b.at((axis + 2) % 3)} * c.at((axis + 1) % 3)) /
                            6;
        }
    });
    REQUIRE(std::ranges::all_of(sides, [](const auto& side) { return side.second == 0; }));
    return enclosed;
}

std::uint32_t number_in(const std::string& bytes, std::size_t at) {
    std::uint32_t number = 0;
    std::memcpy(&number, &bytes.at(at), sizeof number);
    return number;
}

} // namespace

TEST_CASE("RLE3 is written as Golly's script writes it") {
    CHECK(written(start_state(scene_of(bays_glider).run), ".rle3") == bays_glider);
}

TEST_CASE("a random volume survives RLE3 and NumPy's format") {
    Random random(77);
    for (int trial = 0; trial < 36; ++trial) {
        WorldState state = random_volume(random, random_volume_rule(random, trial));
        state.generation = trial;
        const CellType type = state.rule->cells();
        CHECK(*read_document(written(state, ".npy")).cells.converted(type).volume() == *state.cells.volume());
        if (type.continuous())
            continue;
        const WorldState read = start_state(scene_of(written(state, ".rle3")).run);
        CHECK(read.cells.converted(type) == state.cells);
        CHECK(read.topology == state.topology);
        CHECK(read.generation == trial);
        CHECK(same_definition(*read.rule, *state.rule));
    }
}

TEST_CASE("an array in Fortran's order has the same axes") {
    std::string header = "{'descr': '|u1', 'fortran_order': True, 'shape': (2, 3, 4), }";
    header.resize(118, ' ');
    std::string cells(24, '\0');
    cells[1 + 2 * (2 + 3 * 1)] = 1; // [z = 1, y = 2, x = 1]
    const Document document = read_document(std::string("\x93NUMPY\x01\0\x76\0", 10) + header + cells);
    CHECK(document.cells.volume()->size() == Size3{4, 3, 2});
    CHECK(document.cells.volume()->summary().box == Box3{{1, 2, 1}, Size3::cube(1)});
}

TEST_CASE("RLE3's defaults are Golly's, and its faults are named") {
    CHECK(read_document("3D size=9\n#C hi\nx=1 y=1 z=3\no2/o!").cells.volume()->summary().box == Box3{{}, {1, 1, 3}});
    CHECK(read_document("3D\nx=1 y=1 z=1\no!").cells.volume()->size() == Size3::cube(100));
    CHECK(read_document("3D size=2 pos=1,0,0\nx=4 y=1 z=1\n4o!").cells.volume()->size() == Size3::cube(5));
    CHECK(scene_of("3D size=4\nx=1 y=1 z=1\no!").run.rule->notation() == "3D5..7/6");
    CHECK_THROWS_WITH(read_document("3D version=2\nx=1 y=1 z=1\no!"), says("line 1: version"));
    CHECK_THROWS_WITH(read_document("3D size=2000\nx=1 y=1 z=1\no!"), says("1,024"));
    CHECK_THROWS_WITH(read_document("3D\nx=1 y=1 z=1\n99999999999/o!"), says("line 3: the pattern is past the limit"));
    CHECK_THROWS_WITH(read_document("3D\nbo$o!"), says("line 2"));
}

TEST_CASE("a format refuses the other kind of world") {
    CHECK_THROWS_WITH(written(start_state(scene_of(bays_glider).run), ".rle"),
                      says("only flat worlds") && says(".rle3"));
    CHECK_THROWS_WITH(written(start_state(builtin_scene("glider").run), ".rle3"), says("only volumes"));
}

TEST_CASE("a surface is closed, and encloses just the cells") {
    Random random(3);
    for (int trial = 0; trial < 9; ++trial) {
        const Size3 size{random.between(1, 7), random.between(1, 7), random.between(1, 7)};
        const CellType type = std::array{CellType::discrete(), CellType::discrete(4), CellType::real()}.at(trial % 3);
        const Volume cells(size, random_cells(random, {size.width, size.height * size.depth}, type));
        const double enclosed = enclosed_by_surface(cells);
        if (!type.continuous())
            CHECK(enclosed == near(cells.summary().population, 1e-6));
    }
    Volume ball(Size3::cube(21), CellType::real());
    for (Coord index = 0; index < ball.size().cells(); ++index) {
        const Point3 at{index % 21, index / 21 % 21, index / 441};
        ball.set(at, static_cast<float>(std::max(0.0, 1 - std::hypot(at.x - 10, at.y - 10, at.z - 10) / 10)));
    }
    CHECK(enclosed_by_surface(ball, 0.2F) == near(2145, 40)); // a ball of radius 8
}

TEST_CASE("mesh files have the lengths that their headers state") {
    const Scene scene = scene_of(bays_glider);
    const MeshSubject subject = mesh_of_volume(*make_cpu_world(start_state(scene.run)), scene.presentation);
    StringOutput stl;
    write_mesh(subject, "a.STL", stl);
    CHECK(stl.text.size() == 84 + 50 * std::size_t{number_in(stl.text, 80)});
    StringOutput glb;
    write_mesh(subject, "a.glb", glb);
    CHECK(number_in(glb.text, 8) == glb.text.size());
    const std::size_t binary = 20 + number_in(glb.text, 12);
    CHECK(binary + 8 + number_in(glb.text, binary) == glb.text.size());
    CHECK_THAT(glb.text, says("COLOR_0") && says(fmt::format("\"count\":{}", 3 * number_in(stl.text, 80))));
    CHECK_THROWS_WITH(write_mesh({std::make_shared<Volume>(Size3::cube(2), CellType::discrete())}, "a.stl", stl),
                      says("no cell is alive"));
}

TEST_CASE("a sculpture stacks a flat run's generations from the bottom up") {
    const Scene scene = builtin_scene("glider");
    const auto world = make_cpu_world(start_state(scene.run));
    Sculpture sculpture;
    for (int generation = 0; generation <= 8; ++generation, world->advance(1))
        sculpture.add(*world);
    const VolumePtr cells = sculpture.mesh(scene.presentation).cells;
    CHECK(cells->size() == Size3{5, 5, 9});
    CHECK(cells->plane(0).summary().box == Rect{0, 0, 3, 3});
    CHECK(cells->plane(8).summary().box == Rect{2, 2, 3, 3});
    CHECK(enclosed_by_surface(*cells) == near(45, 1e-6));
}

} // namespace betalife::test
