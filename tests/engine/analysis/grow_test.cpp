#include "engine/analysis/grow/objective.hpp"
#include "engine/cells/shades.hpp"
#include "engine/film/generation_schedule.hpp"
#include "engine/film/grow_subject.hpp"
#include "engine/formats/topology_suffix.hpp"
#include "tests/support/simd.hpp"
#include "tests/support/worlds.hpp"

#include <numbers>

namespace betalife::test {
namespace {

RulePtr rule_named(const std::string& name) {
    return soup_scene({.rule = name}, wide_picture).run.rule;
}

Snapshot on_reference(const WorldState& start, Generation generations) {
    GridWorld world(make_reference_simulation(), start);
    world.advance(generations);
    return world.state().cells;
}

/// A white disc on black.
GrowTarget disc_target(Size size, const std::string& rule = "Life", Edges edges = {}) {
    ValueGrid shades(size);
    for (Coord y = 0; y < size.height; ++y) {
        for (Coord x = 0; x < size.width; ++x)
            shades(x, y) =
                std::hypot(x - size.width / 2, y - size.height / 2) < 0.3 * static_cast<double>(size.height) ? 1 : 0;
    }
    return {rule_named(rule), {Rect::of(size), edges}, Snapshot(shades)};
}

Growth grown(const GrowTarget& target, const GrowPlan& plan) {
    TaskControl control;
    return grow(target, plan, control);
}

double density_in(const Snapshot& cells, Rect area) {
    return cells.read(area).summary().population / static_cast<double>(area.size().area());
}

growing::History history_of(const growing::Problem& problem, const BitGrid& start) {
    growing::History history = {start};
    GridWorld world(make_reference_simulation(), {problem.grid(), problem.rule(), 0, Snapshot(start)});
    for (int generation = 0; generation < problem.generations(); ++generation) {
        world.advance(1);
        history.push_back(world.read(problem.grid().bounds).bits());
    }
    return history;
}

} // namespace

TEST_CASE("a window's flips do to the whole grid just what the kernel says, and at no temperature never cost more") {
    const std::string rule = GENERATE("Life", "B36/S125", "B2-a/S12", "B2/S34H", "B013/S2V", "W110");
    const std::string world = GENERATE("T71,66", "T25,25", "P40,70", "T70+9,66");
    CAPTURE(rule, world);
    Random random(rule.size() + world.size());
    const Topology topology = parse_suffix(world);
    const Size size = topology.bounds.size();
    const int generations = static_cast<int>(random.between(1, 10));
    const growing::Problem problem(
        {rule_named(rule), topology, Snapshot(make_soup(size, {0.3}), topology.bounds.corner())},
        {.goal = GrowGoal::exact, .generations = generations});
    const auto objective = growing::make_objective(problem);
    const growing::History before = history_of(problem, Field(make_soup(size, {0.4, 2})).bits());
    const growing::Round round{0, problem.wrong_cells(before.front(), before.back()), true};
    const Rect area = growing::windows_around({3, 5}, problem.grid(), objective->window_side()).front();
    const growing::WindowMap map(area, problem.grid());
    growing::Window given{.narrow = objective->window_side() == growing::Window::narrow_side};
    map.set_masks(given, problem.start_area());
    std::ranges::transform(before, std::back_inserter(given.history),
                           [&](const BitGrid& cells) { return map.read(cells); });
    objective->prepare(given, map, round);
    given.temperature = 0;
    given.weights.live_cell = 0;

    std::vector<growing::Window> results;
    on_each_simd_target([&] {
        growing::Window tried = given;
        growing::Trials trials;
        Random same(7);
        growing::anneal_window(tried, problem.circuit(), same, trials);
        results.push_back(tried);
        CHECK((tried.history == results.front().history));
    });
    const growing::Window& window = results.at(0);
    growing::Window::Rows flipped{};
    std::ranges::transform(window.history.front(), given.history.front(), flipped.begin(), std::bit_xor());
    BitGrid start = before.front();
    for (const Point cell : map.sources(flipped))
        start.set(cell.x, cell.y, 1 - start.get(cell.x, cell.y));
    const growing::History after = history_of(problem, start);
    for (std::size_t generation = 0; generation < after.size(); ++generation)
        CHECK((map.read(after[generation]) == window.history[generation]));
    CHECK(growing::population_of(problem.wrong_cells(start, after.back())) < growing::population_of(round.wrong_cells));
}

TEST_CASE("a picture grows out of noise that hides it, under any edges") {
    const auto [rule, shape] = GENERATE(table<std::string, std::string>({{"Life", "wrap"},
                                                                         {"Life", "dead"},
                                                                         {"Life", "infinite"},
                                                                         {"Life", "klein"},
                                                                         {"Life", "sphere"},
                                                                         {"HighLife", "cross"}}));
    CAPTURE(rule, shape);
    const GrowTarget target = disc_target({132, 132}, rule, parse_shape(shape));
    const Growth growth = grown(target, {.generations = 6, .effort = 0.3});
    const Snapshot end = on_reference(growth.start, 6);
    CHECK((end.read(growth.area) == growth.end.read(growth.area)));
    CHECK(growth.likeness_at_end > 0.9);
    CHECK(std::abs(growth.likeness_at_start) < 0.1);
    CHECK(density_in(end, {46, 46, 40, 40}) > 0.35);
    CHECK(density_in(end, {0, 0, 132, 16}) < 0.04);
    CHECK(density_in(growth.start.cells, {0, 0, 132, 16}) == near(0.6, 0.08));
}

TEST_CASE("greys grow into densities") {
    const GrowGoal goal = GENERATE(GrowGoal::picture, GrowGoal::still_life);
    ValueGrid shades({192, 96});
    for (Coord y = 0; y < 96; ++y) {
        for (Coord x = 0; x < 192; ++x)
            shades(x, y) = std::floor(static_cast<float>(x) / 48) / 4;
    }
    const Growth growth = grown({rule_named("Life"), {Rect::of(shades.size())}, Snapshot(shades)},
                                {.goal = goal, .generations = 8, .effort = 0.6});
    for (Coord band = 0; band < 4; ++band)
        CHECK(density_in(growth.end, {48 * band + 4, 0, 40, 96}) == near(0.125 * static_cast<double>(band), 0.05));
}

TEST_CASE("an effort repeats exactly on any threads and any SIMD target, and another seed gives another start") {
    const auto [goal, side] = GENERATE(table<GrowGoal, Coord>({{GrowGoal::picture, 140},
                                                               {GrowGoal::picture, 40},
                                                               {GrowGoal::exact, 70},
                                                               {GrowGoal::exact, 20},
                                                               {GrowGoal::still_life, 140}}));
    const GrowTarget target = disc_target({side, side});
    GrowPlan plan{.goal = goal, .generations = 5, .effort = 0.01, .threads = 1};
    const Snapshot first = grown(target, plan).start.cells;
    on_each_simd_target([&] {
        ++plan.threads;
        CHECK((grown(target, plan).start.cells == first));
    });
    plan.seed = 2;
    CHECK((grown(target, plan).start.cells != first));
}

TEST_CASE("the exact goal finds a predecessor in any world, however small") {
    const std::string world = GENERATE("T6,5", "P7,7", "K8*,8", "T20,14", "C16,16", "T40,9", "T0,0");
    CAPTURE(world);
    const Topology topology =
        world == "T0,0" ? Topology{Rect::centred({8, 8}), Edges::all(Edge::infinite)} : parse_suffix(world);
    const Snapshot target =
        on_reference({topology, rule_named("Life"), 0, Snapshot(cells_from(".oo/oo./.o."), {-1, -1})}, 3);
    const Growth growth =
        grown({rule_named("Life"), topology, target}, {.goal = GrowGoal::exact, .generations = 2, .effort = 1});
    CHECK(growth.wrong_cells == 0);
    CHECK((on_reference(growth.start, 2).trimmed() == target.trimmed()));
}

TEST_CASE("a pattern with no predecessor says how many cells are wrong") {
    // Under Seeds nothing survives, so no two by two block on a dead-edged board of that size can be born whole.
    const GrowTarget target{
        rule_named("B2/S"), {Rect::of({2, 2}), Edges::all(Edge::dead)}, Snapshot(cells_from("oo/oo"))};
    const Growth growth = grown(target, {.goal = GrowGoal::exact, .generations = 1, .effort = 0.01});
    CHECK(growth.wrong_cells == 2);
    CHECK(describe(growth, GrowGoal::exact) == "2 cells are wrong at generation 1");
}

TEST_CASE("a still life is truly still, even if its search is cut short") {
    const double stop_at = GENERATE(0.05, 2.0);
    const GrowTarget target =
        disc_target({90, 70}, GENERATE("Life", "B3678/S34678", "B36/S125"), parse_shape(GENERATE("dead", "klein")));
    TaskControl control([&](double done) {
        if (done > stop_at)
            control.cancel();
    });
    const Growth growth = grow(target, {.goal = GrowGoal::still_life, .effort = 0.1}, control);
    CHECK(growth.whole == (stop_at > 1));
    CHECK((on_reference(growth.start, 1) == growth.start.cells));
    CHECK(growth.likeness_at_start > 0.75);
}

TEST_CASE("what cannot be grown is refused with the reason") {
    const GrowTarget disc = disc_target({40, 40});
    CHECK_THROWS_WITH(grown(disc_target({40, 40}, "/2/3"), {}), says("has more states"));
    CHECK_THROWS_WITH(grown(disc_target({40, 40}, "bosco"), {}), says("reaches further"));
    CHECK_THROWS_WITH(grown({melted("Life", 30), disc.topology, disc.shades}, {}), says("continuous"));
    CHECK_THROWS_WITH(grown(disc_target({40, 40}, "B013/S2"), {.goal = GrowGoal::still_life}), says("comes alive"));
    CHECK_THROWS_WITH(grown(disc_target({40, 8}), {}), says("--exact"));
    CHECK_THROWS_WITH(grown({disc.rule, {Rect::of({2000, 600})}, disc.shades}, {}), says("1,048,576"));
    CHECK_THROWS_WITH(grown({disc.rule, disc.topology, Snapshot(ValueGrid({40, 40}))}, {}), says("empty"));
    CHECK_THROWS_WITH(grown({disc.rule, disc.topology, Snapshot(ValueGrid({40, 40}, 1))}, {}), says("one shade"));
}

TEST_CASE("a blur keeps the sum and has its deviation, and a likeness is a correlation") {
    ValueGrid point({32, 32});
    point(0, 0) = 1;
    const ValueGrid spot = blurred(point, 2, {});
    CHECK(spot(0, 0) == near(1 / (8 * std::numbers::pi), 4e-5));
    CHECK(spot(30, 0) == near(spot(0, 0) * std::exp(-0.5), 3e-7));
    ValueGrid negative = spot;
    invert(negative);
    CHECK(growing::fit_between(spot, spot).likeness == near(1, 1e-5));
    CHECK(growing::fit_between(negative, spot).slope == near(-1, 1e-3));
    CHECK(growing::fit_between(ValueGrid({32, 32}), spot).likeness == 0);
}

TEST_CASE("a scene lends its start to be grown, and its film gives way to the flags") {
    const std::string text = "betalife_scene = 2\ngrid = \"40x40\"\n[keyframes]\nzoom = [[0, 4], [9, 8]]\n"
                             "[[caption]]\ntext = \"old\"\n[export]\nloop = true\nseconds = 99\n";
    const SceneSpec flags{.exports = {{"", "fps", "12"}}, .captions = {{"new"}}};
    const Film film = grow_subject(SceneText{text}, "a.toml", flags, wide_picture, GrowGoal::picture).scene.film;
    CHECK(film.tracks.empty());
    CHECK(film.captions == flags.captions);
    CHECK_FALSE((film.settings.loop || film.settings.seconds));
    CHECK(film.settings.encoding.format.fps == 12);
}

TEST_CASE("a board of fractions is matched exactly by its cells above a half") {
    const GrowSubject subject = grow_subject(source_from("[[0,0,0,0],[0,0.9,0.6,0.2],[0,1,0.7,0],[0,0,0,0]]", "a"), "a",
                                             {}, wide_picture, GrowGoal::exact);
    const Growth growth = grown(subject.target, {.goal = GrowGoal::exact, .generations = 1, .effort = 0.01});
    CHECK(picture_of(on_reference(growth.start, 1)) == "oo/oo");
}

TEST_CASE("a grown film opens on its noise and rests on its picture, whatever its length") {
    const int generations = GENERATE(1, 3, 16, 128);
    const Seconds length = GENERATE(0.0, 3.0, 60.0);
    Scene scene = builtin_scene("glider");
    if (length > 0)
        scene.film.settings.seconds = length;
    const Scene film = scene_of(scene_text(grown_film(scene, {.generations = generations})));
    const GenerationSchedule schedule(film);
    std::map<Coord, int> hundredths;
    for (int part = 0; part < 100; ++part)
        ++hundredths[static_cast<Coord>(schedule.generations_by(film.film.length() * part / 100))];
    CHECK(hundredths[0] >= 7);
    CHECK(hundredths[generations] >= 18);
    CHECK(hundredths.rbegin()->first > generations + 10);
}

} // namespace betalife::test
