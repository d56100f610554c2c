#include "engine/analysis/identify/identify.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/objects.hpp"

namespace betalife::test {
namespace {

Identity identified(const WorldState& state) {
    TaskControl control;
    return identify(state, control);
}

WorldState builtin_state(const std::string& name) {
    return start_state(builtin_scene(name).run);
}

/// The pattern with a glider that flies away from it, far to its top left.
WorldState with_stray_glider(const WorldState& state) {
    CellList cells = moved(listed("ooo/o../.o."), state.cells.area().corner() - Point{60, 60});
    std::ranges::copy(cell_list(state.cells), std::back_inserter(cells));
    return on_the_plane(cells, state.rule);
}

} // namespace

TEST_CASE("an object is given with its apgcode, heat and box") {
    const auto [name, apgcode, heat, box] = GENERATE(table<std::string, std::string, double, Size3>({
        {"glider", "xq4_153", 4, {3, 3, 1}},
        {"lwss", "xq4_6frc", 11, {5, 4, 1}},
        {"pentadecathlon", "xp15_4r4z4r4", 22.4, {16, 9, 1}},
        {"beehive", "xs6_696", 0, {4, 3, 1}},
    }));
    WorldState state = builtin_state(name);
    for (const Edge edge : {Edge::infinite, Edge::wrap}) {
        state.topology = {state.cells.area().grown(6, 6), Edges::all(edge)};
        const Identity identity = identified(state);
        CHECK(identity.apgcode == apgcode);
        CHECK(identity.heat.value_or(-1) == near(heat, 1e-9));
        CHECK((identity.box == box && identity.lifespan == 0 && identity.ash.empty()));
    }
}

TEST_CASE("a gun and a puffer are recognised with stray ships about, and under other rules") {
    CHECK(describe(identified(with_stray_glider(builtin_state("gosper-gun")))) == "gun, period 30");
    CHECK(describe(identified(with_stray_glider(builtin_state("blinker-puffer")))) ==
          "puffer, period 8, c/2 orthogonal");
    // A switch engine comes back mirrored after half its period, and its trail is still.
    CHECK(describe(identified(on_the_plane(listed("......o./....o.oo/....o.o./....o.../..o...../o.o.....")))) ==
          "puffer, period 288, c/12 diagonal");
    WorldState marked = builtin_state("simkin-gun");
    marked.rule = marked.rule->with_history(true);
    CHECK(describe(identified(marked)) == "gun, period 120");
}

TEST_CASE("a gun that a glider will wreck is no gun") {
    CellList cells = cell_list(builtin_state("gosper-gun").cells);
    const Point middle = box_of(cells).centre();
    std::ranges::copy(moved(listed(".o./o../ooo"), middle + Point{1500, -1500}), std::back_inserter(cells));
    std::ranges::sort(cells, reading_order);
    const Identity wrecked = identified(on_the_plane(cells));
    CHECK(wrecked.kind == Identity::Kind::unknown);
    CHECK(wrecked.lifespan > 5000);
}

TEST_CASE("a methuselah's lifespan ends when only ash and escaping ships are left") {
    const Identity identity = identified(builtin_state("b-heptomino"));
    CHECK((identity.lifespan == 148 && identity.kind == Identity::Kind::unknown && identity.period == 0));
    CHECK(identity.ash == "3 × block, 2 × glider, 1 × ship");
    const Identity still = identified(builtin_state("pi-heptomino"));
    CHECK((still.lifespan == 173 && still.after == 173 && still.period == 2 && still.apgcode.empty()));
    CHECK(describe(identified(on_the_plane(listed("oo/o.")))) == "still life, after 1 generation");
    CHECK(describe(identified(with_stray_glider(builtin_state("block")))) == "separate objects that never meet");
}

TEST_CASE("an object is identified across the seam of a torus") {
    const auto [rows, apgcode] = GENERATE(table<std::string, std::string>({
        {"oo.............o", "xp2_7"},
        {"o.............../.o............../oo.............o", "xq4_153"},
    }));
    const Identity identity = identified({{{0, -1, 16, 16}, {}}, default_rule(), 0, Snapshot(cells_from(rows))});
    CHECK((identity.apgcode == apgcode && identity.after == 0 && identity.box == Size3{3, 3, 1}));
}

TEST_CASE("a glider that flies far to its end is no methuselah") {
    CellList cells = listed(".o./..o/ooo");
    std::ranges::copy(moved(listed("oo/oo"), {40, 40}), std::back_inserter(cells));
    const Identity identity = identified(on_the_plane(cells));
    CHECK((identity.lifespan > 100 && !identity.methuselah));
}

TEST_CASE("a selection is identified alone, with room around it") {
    const Field cells = cells_from("oo......./oo......./........./......o../.......o./.....ooo.");
    const WorldState world{{Rect::of(cells.size()), Edges::all(Edge::dead)}, default_rule(), 0, Snapshot(cells)};
    CHECK(identified(isolated(world, {4, 2, 5, 4})).apgcode == "xq4_153");
    CHECK(identified(isolated(world, {-5, -5, 8, 8})).apgcode == "xs4_33");
    CHECK(identified(isolated(world, {3, 0, 2, 2})).kind == Identity::Kind::empty);
}

} // namespace betalife::test
