#include "engine/analysis/identify/cycle.hpp"
#include "engine/analysis/identify/identify.hpp"
#include "engine/analysis/sweep/sweep.hpp"
#include "engine/base/text.hpp"
#include "engine/film/playback.hpp"
#include "engine/os/files.hpp"
#include "engine/run/follower.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "engine/worlds/cpu_worlds.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

std::string identity_of(const Scene& scene) {
    TaskControl control;
    return describe(identify(start_state(scene.run), control));
}

Generation last_number(std::string_view facts) {
    return to_integer(facts.substr(facts.rfind(' '))).value_or(-1);
}

/// The first generation from which the population repeats, as that of blinkers, pulsars and gliders does.
Generation settling_generation(World& world, Generation from) {
    constexpr int period = 12;
    world.advance(from);
    std::vector<double> populations;
    for (int step = 0; step < 200; ++step) {
        populations.push_back(world.summary().population);
        world.advance(1);
    }
    Coord first = saturated(std::ssize(populations) - period);
    while (first > 0 && populations[first - 1] == populations[first - 1 + saturated(period)])
        --first;
    return from + first;
}

/// The shortest time after which the gun's own box is the same again, with more cells outside it.
Generation gun_period(World& world) {
    const Rect gun = world.summary().box;
    world.advance(240);
    const Field before = world.read(gun);
    const double population = world.summary().population;
    do {
        world.advance(1);
    } while (world.read(gun) != before && world.generation() < 1000);
    return world.summary().population > population ? world.generation() - 240 : 0;
}

} // namespace

TEST_CASE("each pattern of the library is what it says") {
    int patterns = 0;
    for (const LibraryEntry& entry : library()) {
        if (entry.is_scene)
            continue;
        INFO(entry.key);
        ++patterns;
        CHECK_FALSE(entry.discoverer.empty());
        CHECK(identity_of(builtin_scene(entry.key)) ==
              (entry.kind() == "methuselah" ? "methuselah, lifespan " + with_thousands(last_number(entry.facts))
                                            : entry.facts));
        // These are also checked in a way that shares nothing with Identify.
        GridWorld world(make_cpu_simulation(), start_state(builtin_scene(entry.key).run));
        if (entry.kind() == "methuselah") {
            // Only ash that no glider leaves repeats as a whole.
            const Generation lifespan = last_number(entry.facts);
            TaskControl control;
            const Identity ash = lifespan < 1000 ? find_cycle(world.state(), control) : Identity{};
            CHECK((ash.period > 0 ? ash.after : settling_generation(world, lifespan - 50)) == lifespan);
        } else if (entry.kind() == "gun") {
            CHECK(gun_period(world) == last_number(entry.facts));
        } else if (entry.kind() == "puffer") {
            REQUIRE(entry.facts.ends_with("c/2 orthogonal"));
            world.advance(200);
            const CellSummary before = world.summary();
            world.advance(280);
            CHECK(std::max(world.summary().box.right() - before.box.right(), before.box.x - world.summary().box.x) ==
                  140);
            CHECK(world.summary().population > 1.5 * before.population);
        }
    }
    CHECK(patterns >= 40);
}

TEST_CASE("each scene of the library is still alive after ten seconds") {
    int scenes = 0;
    for (const LibraryEntry& entry : library()) {
        if (!entry.is_scene)
            continue;
        INFO(entry.key);
        ++scenes;
        Playback playback(builtin_scene(entry.key), make_single_thread_world);
        playback.advance_to(10);
        const World& shown = playback.run().worlds().in_pane(playback.run().worlds().panes() - 1);
        CHECK_FALSE(shown.summary().box.empty());
    }
    CHECK(scenes >= 12);
}

TEST_CASE("identify copes with transients, seams, values and odd speeds") {
    CHECK(identity_of(scene_of("2o$o!")) == "still life, after 1 generation");
    CHECK(identity_of(scene_of("#CXRLE Pos=5,5\nx = 3, y = 3, rule = B3/S23:T16,16\nbo$2bo$3o!"))
              .starts_with("spaceship, period 4, c/4 diagonal"));
    CHECK(identity_of(builtin_scene("glider", {.settings = {{"", "beta", "90"}}, .grid = Size{40, 40}}))
              .starts_with("spaceship, period 4, c/4 diagonal"));
    CHECK(identity_of(scene_of("x = 2, y = 2, rule = /2/3\n2A$2B!")) == "spaceship, period 1, c orthogonal");
    CHECK(Identity{Identity::Kind::spaceship, 6, {-1, 2}}.speed() == "(2,1)c/6 oblique");
}

TEST_CASE("the glider's threshold lies between 68 and 68.5") {
    TaskControl control;
    const Sweep result =
        sweep(start_state(builtin_scene("glider", {.grid = Size{24, 24}}).run), {}, cpu_world, control);
    CHECK(result.threshold.value_or(Range{}).low >= 68);
    CHECK(result.threshold.value_or(Range{0, 99}).high <= 68.5);
    CHECK(result.runs.front().activity < 1e-5); // one even grey
    CHECK(result.runs.back().mean == near(5.0 / (24 * 24), 1e-4));
}

TEST_CASE("the lab's worlds equal lone runs, and the divergence is found whatever the batch") {
    const auto glider_at = [](const char* beta, std::vector<std::string> others = {}) {
        return LiveMode(builtin_scene("glider", {.settings = {{"", "beta", beta}},
                                                 .grid = Size{24, 24},
                                                 .compare = std::move(others),
                                                 .divergence = true}),
                        cpu_world);
    };
    LiveMode comparison = glider_at("68", {"30", "inf"});
    LiveMode lone = glider_at("30");
    comparison.apply(command::Step{200});
    lone.apply(command::Step{200});
    CHECK((comparison.run().worlds().in_pane(1).state().cells == lone.run().world().state().cells));
    CHECK(comparison.run().worlds().in_pane(2).summary().population == 5);
    CHECK(comparison.run().worlds().diverged_at() == 51);
}

TEST_CASE("the camera follows a ship at any speed, and smoothly") {
    const char* speed = GENERATE("30", "600");
    LiveMode mode(builtin_scene("glider", {.settings = {{"", "follow", "true"}, {"", "speed", speed}}}), cpu_world);
    Follower follower;
    std::vector<double> steps;
    for (int frame = 0; frame < 240; ++frame) {
        const double before = mode.scene().presentation.camera.centre.x.rounded();
        advance_to(mode, frame / 30.0);
        mode.adjust(follower.update(mode.frame(), wide_picture));
        REQUIRE(mode.scene().presentation.camera.visible(wide_picture).contains(mode.run().world().summary().box));
        steps.push_back(mode.scene().presentation.camera.centre.x.rounded() - before);
    }
    const auto [least, most] = std::ranges::minmax(std::span(steps).last(60));
    CHECK(most / least < 1.1);
}

TEST_CASE("a scene file of each version opens whole, and is written back the same") {
    const std::string text = read_bytes(FIXTURES "/scene-1.toml");
    const Scene first = read_scene(text, "kept", {}, wide_picture);
    Scene saved = LiveMode(first, cpu_world).scene_to_save();
    saved.paused = true;
    for (const Scene& scene : {first, read_scene(scene_text(saved), "again", {}, wide_picture)}) {
        CHECK(scene.run.name == "Kept \"world\"");
        CHECK(describe(*scene.run.rule) + ", " + describe(scene.run.topology) == "B36/S23 beta=24.5 dt=0.5, 4x2 torus");
        CHECK(scene.run.comparison.compared == std::vector<double>{70, infinity});
        CHECK(scene.run.comparison.divergence);
        CHECK(scene.paused);
        CHECK(scene.presentation.speed == infinity);
        CHECK(scene.presentation.look.cell_shape == Look::round);
        CHECK((scene.presentation.look.palette().at(1) == Colour::of(0x12ABEF)));
        CHECK((scene.presentation.camera == Camera{{0.25, -1}, 12.5}));
        CHECK(start_state(scene.run).generation == 77);
        LiveMode mode(scene, cpu_world);
        CHECK(picture_of(mode.run().worlds().in_pane(2).state().cells) == "oo");
        mode.apply(command::Restart{});
        CHECK(mode.run().world().generation() == 2);
        CHECK((mode.run().world().summary().box == Rect{-1, 0, 3, 1}));
        CHECK(start_state(scene.run).cells.read().get({2, 1}) == 0.1F);
    }
    CHECK_THROWS_WITH(read_scene("betalife_scene = 3", "a", {}, wide_picture), says("newer betalife"));
    CHECK_THROWS_WITH(read_scene("betalife_scene = 1\n\nrul = 'Life'", "a", {}, wide_picture),
                      says("line 3") && says("did you mean rule?"));
    CHECK_THROWS_WITH(read_scene("betalife_scene = 1\n[set]\ndt = 7", "a", {}, wide_picture),
                      says("a: line 3: dt must be"));
}

} // namespace betalife::test
