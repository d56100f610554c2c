#include "engine/analysis/sweep/reports.hpp"
#include "engine/base/ticks.hpp"
#include "engine/rules/registry.hpp"
#include "engine/rules/variation.hpp"
#include "engine/run/trials_of_run.hpp"
#include "tests/support/beta_maps.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

#include <set>

namespace betalife::test {
namespace {

Trials small_soups(const std::string& rule, int seeds = 1, std::vector<SceneSpec::Setting> settings = {}) {
    Trials trials =
        trials_of(soup_scene({.rule = rule, .settings = std::move(settings), .grid = Size{24, 24}}, wide_picture).run,
                  seeds, TrialWorld::own);
    trials.generations = 80;
    return trials;
}

MapPlan beta_and_dt(int steps) {
    return {{{{"beta"}, {"dt"}}}, steps};
}

} // namespace

TEST_CASE("runs whose fate is known are classified as such") {
    const auto [start, rule, beta, dt, edge, expected] =
        GENERATE(table<std::string, std::string, std::string, std::string, Edge, std::string>({
            {"diehard", "B3/S23", "inf", "1", Edge::wrap, "dead"},
            {"glider", "B3/S23", "30", "1", Edge::wrap, "dead"},
            {"block", "B3/S23", "inf", "1", Edge::wrap, "frozen"},
            {"block", "B3/S23", "150", "1", Edge::dead, "frozen"},
            {"pulsar", "B3/S23", "inf", "1", Edge::wrap, "periodic"},
            {"pentadecathlon", "B3/S23", "150", "1", Edge::wrap, "periodic"},
            {"glider", "B3/S23", "inf", "1", Edge::wrap, "travelling"},
            {"glider", "LifeHistory", "inf", "1", Edge::wrap, "travelling"},
            {"lwss", "B3/S23", "150", "1", Edge::wrap, "travelling"},
            {"glider", "B3/S23", "1", "1", Edge::wrap, "even"},
            {"glider", "B3/S23", "1", "0.5", Edge::dead, "even"},
            {"glider", "B3/S23", "3.5", "1", Edge::wrap, "flashing"},
            {"block", "B0/S", "inf", "1", Edge::wrap, "flashing"},
            {"r-pentomino", "B3/S23", "inf", "1", Edge::wrap, "chaotic"},
            {"r-pentomino", "B3/S23", "12", "1", Edge::wrap, "chaotic"},
        }));
    CAPTURE(start, rule, beta, dt);
    const Scene scene = builtin_scene(start, {.rule = rule,
                                              .settings = {{"", "beta", beta}, {"", "dt", dt}},
                                              .grid = Size{80, 72},
                                              .edges = Edges::all(edge)});
    CHECK(traits_of(run_and_classify(*cpu_world(start_state(scene.run)), 300, TaskControl()).behaviour).name ==
          expected);
}

TEST_CASE("the gliders of Lenia and of a volume travel") {
    const WorldState start = start_state(
        (GENERATE(false, true) ? builtin_scene("orbium") : builtin_scene("glider-3d", {.grid = GridSize({40, 40}, 40)}))
            .run);
    CHECK(run_and_classify(*make_cpu_world(start), 160, TaskControl()).behaviour == Behaviour::travelling);
}

TEST_CASE("a map's figures are those of a sweep along its edge") {
    const Trials trials = small_soups("B3/S23");
    TaskControl control;
    const PhaseMap map = run_map(trials, beta_and_dt(5), control);
    const Sweep edge = sweep(trials.starts.front(), {.steps = 5, .generations = 80}, cpu_world, control);
    REQUIRE(map.axes[1].values.back() == 1);
    for (Coord x = 0; x < 5; ++x) {
        const Outcome outcome = map.points(x, 4).value_or(PhaseMap::Result{}).outcome.value_or(Outcome{});
        CHECK(map.axes[0].values[x] == edge.runs[x].value);
        CHECK(outcome.mean == near(edge.runs[x].mean, 1e-5));
        CHECK(outcome.activity == near(edge.runs[x].activity, 1e-5));
    }
}

TEST_CASE("a map's parts merge into the whole, whatever the threads") {
    Trials trials = small_soups("B3/S23", 3);
    TaskControl control;
    MapPlan plan = beta_and_dt(4);
    const std::string whole = json_of(run_map(trials, plan, control));
    trials.threads = 1;
    PhaseMap merged = blank_map(trials, plan);
    for (const int part : {3, 1, 2}) {
        plan.part = {part, 3};
        const PhaseMap share = read_map(json_of(run_map(trials, plan, control)));
        CHECK(share.count_run() == (part == 1 ? 6 : 5));
        merged.merge(share);
    }
    CHECK(json_of(merged) == whole);
    CHECK_THROWS_WITH(merged.merge(blank_map(small_soups("B36/S23", 3), plan)), says("its rule is B36/S23"));
    CHECK_THROWS_WITH(merged.merge(blank_map(small_soups("B3/S23", 2), plan)), says("seeds 1 to 2"));
    CHECK_THROWS_WITH(merged.merge(blank_map(trials, beta_and_dt(5))), says("other values"));
}

TEST_CASE("parts do not merge if only their cells, their soups' shapes or their beta maps differ") {
    const auto map_of = [](const Scene& scene) {
        return blank_map(trials_of(scene.run, 1, TrialWorld::own), beta_and_dt(2));
    };
    const auto ball = [](double radius) {
        return soup_scene({.rule = "3D4,5/5", .grid = GridSize({8, 8}, 8), .ball = radius}, wide_picture);
    };
    Random random(28);
    const auto mapped = [&] {
        Scene scene = soup_scene({.grid = Size{8, 8}}, wide_picture);
        scene.run.rule = melted("B3/S23", 9)->with_beta_map(randomly_mapped(random, {8, 8})->beta_map());
        return scene;
    };
    for (const auto& [one, other] :
         {std::pair(scene_of("[[1,0]]"), scene_of("[[0,1]]")), {ball(2), ball(3)}, {mapped(), mapped()}}) {
        CHECK_NOTHROW(map_of(one).merge(map_of(one)));
        CHECK_THROWS_WITH(map_of(one).merge(map_of(other)), says("other cells"));
    }
}

TEST_CASE("a map of version 1 opens whole, and a later one is refused") {
    std::string text = read_bytes(FIXTURES "/map-1.json");
    const PhaseMap map = read_map(text);
    CHECK(json_of(map) == text);
    CHECK_THAT(describe(map), says("5 of 9 points"));
    CHECK_THROWS_WITH(read_map(text.substr(0, 400)), says("not the whole JSON"));
    CHECK_THROWS_WITH(read_map(text.replace(text.find("\"version\": 1"), 12, "\"version\": 2")), says("version is 2"));
}

TEST_CASE("a pair of values that the rule refuses leaves a gap in the map") {
    TaskControl control;
    const PhaseMap map =
        run_map(small_soups("R2,C0,S3-6,B4-5,NB"), {{{{"birth_low", 4, 5}, {"radius", 2, 200}}}, 2}, control);
    CHECK_THAT(csv_of(map), says("\n4,200,,,,\n"));
    CHECK_THAT(describe(read_map(json_of(map))), says("2 not allowed"));
}

TEST_CASE("ticks are round, few, and within their axis") {
    using Ticks = std::vector<double>;
    CHECK(round_ticks({1, 200}, Scale::logarithmic, 10) == Ticks{1, 2, 5, 10, 20, 50, 100, 200});
    CHECK(round_ticks({0.02, 1}, Scale::linear, 6) == Ticks{0.2, 0.4, 0.6, 0.8, 1});
    Random random(26);
    for (int trial = 0; trial < 500; ++trial) {
        const Scale scale = trial % 2 == 0 ? Scale::linear : Scale::logarithmic;
        const double low = std::pow(10, 6 * random.fraction() - 3) * (trial % 4 == 0 ? -1 : 1);
        const Range range{low, low + std::abs(low) * std::pow(10, 6 * random.fraction() - 2)};
        const Ticks ticks = round_ticks(range, scale, 6);
        CAPTURE(range.low, range.high, ticks);
        REQUIRE((ticks.size() >= 2 && ticks.size() <= 6 && std::ranges::is_sorted(ticks)));
        REQUIRE((ticks.front() >= range.low && ticks.back() <= range.high));
        for (const double tick : ticks)
            REQUIRE(to_number(fmt::format("{:.4g}", tick)) == tick);
    }
}

TEST_CASE("variations stay in their family, keep its cells, and can be named again") {
    const RulePtr original = parse_rule(GENERATE("B3/S23", "B2-a/S12", "/2/3", "B2/S34H", "LifeHistory", "WireWorld",
                                                 "lenia", "smoothlife", "Bosco", "3D4,5/5"));
    CAPTURE(original->notation());
    Random random(27);
    std::set<std::string> seen;
    for (int trial = 0; trial < 20; ++trial) {
        const RulePtr varied = variation(*original, trial / 19.0, random);
        REQUIRE(same_family(*varied, *original));
        REQUIRE((varied->cells() == original->cells() && varied->needs_bounds() == original->needs_bounds()));
        if (varied->definition().empty())
            REQUIRE(same_definition(*parse_rule(varied->notation()), *varied));
        seen.insert(describe(*varied));
    }
    CHECK(seen.size() >= 10);
}

TEST_CASE("surprises are distinct, and still lively when their trial ends") {
    const Trials trials = small_soups("B3/S23", 1, {{"", "beta", GENERATE("inf", "24")}});
    TaskControl control;
    const std::vector<Surprise> found = find_surprises(trials, GENERATE(range(1, 13)), control);
    REQUIRE(found.size() == 9);
    std::set<std::string> changes;
    for (const Surprise& surprise : found) {
        INFO(surprise.changes);
        WorldState start = trials.starts.front();
        start.rule = surprise.rule;
        const std::unique_ptr<World> world = cpu_world(start);
        world->advance(trials.generations);
        CHECK(world->advance_measured().change > 0.25);
        changes.insert(surprise.changes);
    }
    CHECK(changes.size() == 9);
}

TEST_CASE("a seed repeats its surprises, on any number of threads") {
    Trials trials = small_soups("B3/S23", 1, {{"", "beta", GENERATE("inf", "24")}});
    TaskControl control;
    const std::string found = json_of(find_surprises(trials, 1, control));
    trials.threads = 1;
    CHECK(json_of(find_surprises(trials, 1, control)) == found);
    CHECK(json_of(find_surprises(trials, 2, control)) != found);
}

} // namespace betalife::test
