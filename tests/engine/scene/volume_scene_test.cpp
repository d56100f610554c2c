#include "engine/film/film_mode.hpp"
#include "engine/film/loop.hpp"
#include "engine/run/follower.hpp"
#include "engine/views/volume/brick_map.hpp"
#include "engine/views/volume/voxels.hpp"
#include "engine/worlds/cpu_worlds.hpp"
#include "tests/support/volumes.hpp"

namespace betalife::test {
namespace {

command::OnSlice dot_on_slice(Coord slice, Point cell) {
    return {slice, command::Stroke{Place::of(cell), Place::of(cell)}};
}

} // namespace

TEST_CASE("a volume's scene comes back whole from its text, at the start and later") {
    const char* beta = GENERATE("inf", "30");
    LiveMode live(soup_scene({.rule = "4555",
                              .settings = {{"", "beta", beta}, {"", "view", "flat"}, {"", "slice", "-2"}},
                              .grid = GridSize({13, 10}, 7),
                              .edges = Edges::all(Edge::dead),
                              .ball = 4.5,
                              .symmetry = Symmetry::turn},
                             wide_picture),
                  make_cpu_world);
    const WorldState first = live.run().world().state();
    for (const int steps : {0, 2}) {
        live.apply(command::Step{steps});
        const std::string text = scene_text(live.scene_to_save());
        const Scene read = scene_of(text);
        CHECK(scene_text(read) == text);
        CHECK(read.presentation.view.kind == View::flat);
        CHECK(make_cpu_world(start_state(read.run))->state().cells == live.run().world().state().cells);
        CHECK(make_cpu_world(start_state(from_the_beginning(read.run)))->state().cells == first.cells);
    }
}

TEST_CASE("what does not suit a world's dimensions is refused with the reason") {
    const auto soup = [](const SceneSpec& spec) { return soup_scene(spec, wide_picture); };
    CHECK(soup({.grid = GridSize({8, 8}, 8)}).run.rule->is_3d());
    CHECK_THROWS_WITH(soup({.rule = "Life", .grid = GridSize({8, 8}, 8)}), says("--grid: B3/S23 is a flat rule"));
    CHECK_THROWS_WITH(soup({.rule = "4555", .grid = Size{8, 8}}), says("needs three sides"));
    CHECK_THROWS_WITH(soup({.rule = "4555:T8,8"}), says("no suffix"));
    CHECK_THROWS_WITH(soup({.rule = "4555", .edges = parse_shape("klein")}), says("must wrap or be dead"));
    CHECK_THROWS_WITH(soup({.rule = "4555", .settings = {{"--view", "view", "torus"}}}),
                      says("--view: that view is for flat worlds"));
    CHECK_THROWS_WITH(soup({.settings = {{"--view", "view", "volume"}}}), says("needs a rule in three dimensions"));
    CHECK_THROWS_WITH(soup({.ball = 3}), says("--ball"));
    CHECK_THROWS_WITH(soup({.grid = GridSize({8, 8}, 1025)}), says("1024 a side"));
    CHECK_THROWS_WITH(soup({.grid = GridSize({385, 384}, 384), .compare = {"30"}}), says("384x384x384"));
    CHECK_THROWS_WITH(scene_of(bays_glider, {.rule = "Life"}), says("it is a volume"));
    CHECK_THROWS_WITH(scene_of(bays_glider, {.grid = GridSize({3, 3}, 3)}), says("does not fit"));
}

TEST_CASE("a flat pattern becomes a volume's middle plane") {
    const VolumePtr cells =
        start_state(builtin_scene("glider", {.rule = "5766", .grid = GridSize({9, 9}, 5)}).run).cells.volume();
    CHECK(cells->summary().box == Box3{{3, 3, 2}, {3, 3, 1}});
}

TEST_CASE("edits of a volume are undone, rewound and replayed from a take's text") {
    LiveMode live(scene_of(bays_glider), make_cpu_world);
    const auto cells = [&] { return *live.run().world().volume(); };
    live.apply(command::Step{2});
    const Volume before = cells();
    const auto edit = [&](const auto& apply) {
        apply(dot_on_slice(-6, {-6, 5}));
        apply(command::OnSlice{5, command::Paste{Snapshot(before.cropped(before.summary().box), {2, 2})}});
    };
    edit([&](const Command& command) { live.apply(command); });
    live.end_undo_step();
    const Volume edited = cells();
    CHECK(edited.get({0, 11, 0}) == 1);
    CHECK(edited.summary().population == 21); // the pasted glider crosses the top, and comes in at the bottom
    live.apply(command::Step{3});
    live.seek(2);
    CHECK(cells() == edited);
    live.undo();
    CHECK(cells() == before);

    Scene film = live.scene_to_save();
    Take take{.beats = {{0, 0}, {1, 0}}};
    edit([&](const Command& command) { take.commands.add({0, 0, command}); });
    take.commands.add({0, 0, command::Reshape{film.run.topology, std::nullopt, 16}});
    film.film.take = std::make_shared<const Take>(take);
    const Scene read = scene_of(scene_text(film));
    Run run({read.run}, make_cpu_world);
    for (const auto& stamped : read.film.take->commands.entries())
        run.apply(stamped->command);
    CHECK(run.world().volume()->cropped({{0, 0, 2}, edited.size()}) == edited);
}

TEST_CASE("a volume refuses a flat rule, and a beta that it is too large for, and is then unchanged") {
    LiveMode live(soup_scene({.grid = GridSize({1024, 1024}, 55), .density = 0}, wide_picture), make_cpu_world);
    CHECK_THROWS_WITH(live.apply(command::SetRule{default_rule()}), says("this is a volume"));
    CHECK_THROWS_WITH(live.apply(setting(live, "beta", 30)), says("limit"));
    CHECK(describe(*live.run().world().rule()) == "3D5..7/6");
}

TEST_CASE("the timeline refuses a keyframe that would keep its scene from opening") {
    FilmMode mode(scene_of(bays_glider), make_cpu_world, nullptr, 0, {}, false);
    Film film;
    film.key("view", 1, View::terrain);
    CHECK_THROWS_WITH(mode.apply(command::SetFilm{film}), says("for flat worlds"));
}

TEST_CASE("a volume's scene opens again whatever view it was saved with") {
    Scene scene = scene_of(bays_glider);
    scene.presentation.view.kind = View::terrain;
    CHECK(scene_of(scene_text(scene)).presentation.view.kind == View::volume);
    Take take{.beats = {{0, 0}, {1, 0}}};
    if (GENERATE(false, true))
        take.commands.add({0, 0, command::Load{builtin_scene("glider")}});
    scene.film.take = std::make_shared<const Take>(take);
    CHECK(scene_of(scene_text(scene)).presentation.view.kind == View::terrain);
}

TEST_CASE("the camera keeps a volume's cells in view when the first pane has died") {
    LiveMode live(scene_of(bays_glider, {.settings = {{"", "beta", "20"}}, .compare = {"inf"}}), make_cpu_world);
    live.apply(command::Step{16});
    REQUIRE(live.run().world().summary().box.empty());
    live.set_time(20);
    CHECK(Follower().update(live.frame(), wide_picture, Latency::none).view.distance > 0.9);
}

TEST_CASE("a ship's loop lasts until it has been round the volume") {
    TaskControl control;
    CHECK_THAT(find_loop(scene_of(bays_glider), control).remark, says("spaceship") && says("holds 48 generations"));
    CHECK_THROWS_WITH(find_loop(scene_of(bays_glider, {.edges = Edges::all(Edge::dead)}), control), says("edges wrap"));
}

TEST_CASE("a brick map has every voxel, and lets no ray leap over one") {
    const Volume cells = make_volume_soup({70, 37, 45}, {0.0003, 2}, {});
    const BrickMap map(cells);
    const auto brick_at = [&](Point3 at) {
        return map.bricks.at((at.z * map.size.height + at.y) * map.size.width + at.x);
    };
    std::uint32_t longest_leap = 0;
    int set = 0;
    for (Coord index = 0; index < map.size.cells(); ++index) {
        const Point3 at{index % map.size.width, index / map.size.width % map.size.height,
                        index / map.size.plane().area()};
        Coord nearest = max_volume_side;
        cells.for_each_nonzero([&](Point3 cell, float) {
            nearest = std::min(nearest, std::max({std::abs(cell.x / 4 - at.x), std::abs(cell.y / 4 - at.y),
                                                  std::abs(cell.z / 4 - at.z)}));
        });
        REQUIRE(brick_at(at).distance <= nearest);
        longest_leap = std::max(longest_leap, brick_at(at).distance);
        set += std::popcount(brick_at(at).voxels);
    }
    CHECK(longest_leap > 2);
    CHECK(set == cells.summary().population);
    cells.for_each_nonzero([&](Point3 cell, float) {
        CHECK(
            (brick_at({cell.x / 4, cell.y / 4, cell.z / 4}).voxels >> (cell.x % 4 + cell.y % 4 * 4 + cell.z % 4 * 16) &
             1) == 1);
        CHECK(map.box.contains(cell));
    });
}

TEST_CASE("a refined volume passes through its cells' values") {
    Random random(9);
    const Volume cells({4, 3, 5}, random_cells(random, {4, 15}, CellType::real()));
    const Volume fine = refined(cells, 3, GENERATE(0.0, 0.6, 1.0));
    cells.for_each_nonzero(
        [&](Point3 cell, float value) { CHECK(fine.get(cell + cell + cell + Point3{1, 1, 1}) == near(value, 1e-6)); });
}

} // namespace betalife::test
