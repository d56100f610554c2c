#include "app/export/video_writer.hpp"
#include "engine/analysis/background_check.hpp"
#include "engine/analysis/census/soup_search.hpp"
#include "engine/analysis/grow/grow.hpp"
#include "engine/analysis/sweep/reports.hpp"
#include "engine/run/trials_of_run.hpp"
#include "engine/worlds/hashlife/hash_world.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/system.hpp"
#include "tests/support/worlds.hpp"

// Each place where threads meet, for TSan to watch.
namespace betalife::test {

TEST_CASE("each fast engine gives four threads what it gives one") {
    const auto [rule, side] = GENERATE(table<std::string, Coord>(
        {{"B3/S23", 1400}, {"B36/S23", 1400}, {"/2/3", 1400}, {"bosco", 600}, {"lenia", 128}, {"smoothlife", 128}}));
    for (const WorldState& start : {start_state(soup_scene({.rule = rule, .grid = Size{side, side}}, wide_picture).run),
                                    start_state(builtin_scene("foam", {.grid = Size{300, 300}}).run)}) {
        GridWorld alone(make_cpu_simulation(1), start);
        GridWorld shared(make_cpu_simulation(4), start);
        alone.advance(side > 1000 ? 24 : 3);
        shared.advance(side > 1000 ? 24 : 3);
        CHECK((alone.state().cells == shared.state().cells));
    }
}

TEST_CASE("HashLife's threads share their nodes through growth and collection") {
    const WorldState start =
        start_state(soup_scene({.grid = Size{400, 400}, .edges = Edges::all(Edge::infinite)}, wide_picture).run);
    HashWorld shared(start, {.memory = 6 << 20, .threads = 4});
    GridWorld grid(on_cpu(), start);
    shared.advance(1500);
    grid.advance(1500);
    CHECK((shared.state().cells == grid.state().cells));
}

TEST_CASE("growing gives four threads what it gives one, with many windows or with several starts") {
    const Coord side = GENERATE(30, 140);
    const GrowGoal goal = GENERATE(GrowGoal::picture, GrowGoal::exact);
    const WorldState start = start_state(soup_scene({.grid = Size{side, side}}, wide_picture).run);
    const auto grown_on = [&](int threads) {
        TaskControl control;
        return grow({start.rule, start.topology, start.cells},
                    {.goal = goal, .generations = 3, .effort = 0.003, .threads = threads}, control)
            .start.cells;
    };
    CHECK((grown_on(1) == grown_on(4)));
}

TEST_CASE("the runs of a map share their starts and their beta map across threads") {
    Trials trials =
        trials_of(soup_scene({.grid = Size{20, 12}, .beta_map = "radial"}, wide_picture).run, 2, TrialWorld::own);
    trials.generations = 20;
    trials.threads = 4;
    TaskControl control;
    CHECK(run_map(trials, {{{{"beta"}, {"beta_end"}}}, 4, {1, 1}, true}, control).count_run() == 16);
    CHECK_FALSE(find_surprises(trials, 1, control).empty());
}

TEST_CASE("a check, a sweep and a recorder work beside the run, and can be dropped at any point") {
    const Scratch scratch;
    const WorldState start = start_state(builtin_scene("foam", {.grid = Size{48, 32}}).run);
    for (int frames = 1; frames < 40; frames *= 3) {
        Task<Sweep> sweeping(
            [&](TaskControl& control) { return sweep(start, {.generations = 50}, cpu_world, control); });
        VideoWriter writer({scratch.path("a.mov"), {{{32, 18}, 30}}});
        BackgroundCheck check;
        GridWorld world(on_cpu(), start);
        for (int frame = 0; frame < frames; ++frame) {
            const WorldState before = world.state();
            world.advance(1);
            if (check.wanted(world) > 0)
                check.submit(before, world.state());
            writer.push(Image({32, 18}));
        }
        if (frames != 3) // which drops a check that is still under way
            REQUIRE(eventually([&] { return check.tally().generations > 0; }));
        CHECK_FALSE(check.tally().result.mismatch);
        if (frames == 9)
            writer.abandon();
        else
            writer.finish();
    }
    CHECK(decode_video(scratch.path("a.mov")).size() == 27);
}

TEST_CASE("a census's threads share their soups and their objects") {
    TaskControl control;
    Census census = search_soups(*default_rule(), {.soups = {{}, 40}, .threads = 4}, control);
    add_beta_limits(census, *default_rule(), 4, control);
    CHECK(census.soups() == 40);
    CHECK(census.objects.at("xq4_153").beta > 60);
}

} // namespace betalife::test
