#include "engine/analysis/census/census.hpp"
#include "engine/analysis/objects/beta_limit.hpp"
#include "engine/analysis/objects/naming.hpp"
#include "engine/analysis/objects/separator.hpp"
#include "engine/analysis/sweep/sweep.hpp"
#include "engine/base/embedded.hpp"
#include "engine/base/lines.hpp"
#include "engine/worlds/cpu_worlds.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/objects.hpp"

namespace betalife::test {
namespace {

/// The apgcodes in order, or "unsettled".
std::string separated(const CellList& cells, std::string_view notation = "B3/S23") {
    const SparseRule rule(*parse_rule(notation));
    Separator separator(rule);
    const auto objects = separator.separate(cells, 120);
    if (!objects)
        return "unsettled";
    std::multiset<std::string> codes;
    for (const PlacedObject& placed : *objects)
        codes.insert(placed.object->apgcode);
    return fmt::format("{}", fmt::join(codes, " "));
}

Orbit orbit_of(std::string_view apgcode, const SparseRule& rule) {
    return find_orbit(rule, cell_list(cells_of_apgcode(apgcode)), 200).value_or(Orbit{{{{0, 0}}}, {}});
}

} // namespace

TEST_CASE("a list of cells steps as the reference does, under any table") {
    Random random(20);
    for (int trial = 0; trial < 40; ++trial) {
        const RulePtr rule = random_two_state_rule(random, trial);
        INFO(rule->notation());
        const SparseRule sparse(*rule);
        CellList cells =
            cell_list(Snapshot(make_soup({40, 9}, {0.1 + random.fraction() / 3, random.next()}), {-20, -4}));
        const WorldState expected = reference_future(on_the_plane(cells, rule), 3);
        for (Coord generation = 0; generation < 3; ++generation)
            cells = sparse.step(cells, generation);
        CHECK(cells == cell_list(expected.cells));
    }
}

TEST_CASE("each named object has its own apgcode, in every phase and orientation") {
    const SparseRule life(*default_rule());
    Random random(21);
    int count = 0;
    for (Lines lines(embedded_bytes(embedded_assets(), "objects/names.txt")); lines.next_content("#"); ++count) {
        std::string_view name = lines.text();
        const std::string_view apgcode = take_word(name);
        CellList cells = orbit_of(apgcode, life).at(random.between(0, 200));
        std::ranges::transform(cells, cells.begin(), life.symmetries().at(random.next() % 8));
        std::ranges::sort(cells, reading_order);
        CHECK(apgcode_of(find_orbit(life, cells, 200).value_or(Orbit{{{{0, 0}}}, {}}), life) == apgcode);
        CHECK(common_name(apgcode) == name);
    }
    CHECK(count > 100);
}

TEST_CASE("an apgcode spans wide gaps, and turns only as its rule allows") {
    const SparseRule life(*default_rule());
    for (const auto& [gap, code] :
         {std::pair{2, "xs8_33w33"}, {3, "xs8_33x33"}, {20, "xs8_33yg33"}, {39, "xs8_33yz33"}, {41, "xs8_33yzw33"}}) {
        const CellList blocks = listed(fmt::format("oo{0}oo/oo{0}oo", std::string(gap, '.')));
        CHECK(apgcode_of({{blocks}, {}}, life) == code);
    }
    CHECK(SparseRule(*parse_rule("B2/S34H")).symmetries().size() == 12);
    CHECK(SparseRule(*parse_rule("B2/S013V")).symmetries().size() == 8);
    CHECK(SparseRule(*parse_rule("W110")).symmetries().size() == 1);
}

TEST_CASE("objects that only lie close are told apart, and those that need each other are not") {
    const auto [name, rows, codes] = GENERATE(table<std::string, std::string, std::string>({
        {"bi-block", "oo.oo/oo.oo", "xs4_33 xs4_33"},
        {"traffic light", "..ooo../......./o.....o/o.....o/o.....o/......./..ooo..", "xp2_7 xp2_7 xp2_7 xp2_7"},
        {"beacon with its gap open", "oo../o.../...o/..oo", "xp2_318c"},
        {"table on table", "o..o/oooo/..../oooo/o..o", "xs12_raar"},
        {"aircraft carrier", "oo../o..o/..oo", "xs6_39c"},
        {"ship with its spark", ".o..o/o..../o...o/oooo.", "xq4_6frc"},
        {"pentadecathlon in pieces",
         ".o............o./oo............oo/ooo..........ooo/oo............oo/.o............o.", "unsettled"},
        {"glider that leaves a block", "oo...../oo...../......./......./.....o./......o/....ooo", "xq4_153 xs4_33"},
        {"glider that will hit a block",
         ".o......../..o......./ooo......./........../........../........../........../........oo/........oo",
         "unsettled"},
        {"gliders that will meet", ".o..............o./..o............o../ooo............ooo", "unsettled"},
        {"r-pentomino", ".oo/oo./.o.", "unsettled"},
        {"nothing", ".", ""},
    }));
    INFO(name);
    CHECK(separated(listed(rows)) == codes);
}

TEST_CASE("an oscillator is one object in each of its phases, however far its pieces are apart") {
    const SparseRule life(*default_rule());
    for (const std::string_view code :
         {"xp15_4r4z4r4", "xp30_w33z8kqrqk8zzzw33", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
          "xq12_fh1i0i1hfzw8sms8zxfjf"}) {
        for (const CellList& phase : orbit_of(code, life).phases)
            CHECK(separated(phase) == code);
    }
}

TEST_CASE("a still life that cannot be split in two is split into more") {
    // Gabriel Nivasch's triple pseudo still life: each of its five islands is stable, but no two halves are.
    const std::string codes = separated(listed("......oo../..o.o..o../.o.oo.o.../.o....oo../oo.oo...../...oo.oo../"
                                               "oo....o.../.o.oo.o.../o..o.o..../oo........"));
    CHECK(std::ranges::count(codes, ' ') == 4);
}

TEST_CASE("ash has its lifespan and places, on the plane and within edges") {
    const Ash ash = ash_of(start_state(builtin_scene("r-pentomino").run));
    CHECK(ash.lifespan == 1103);
    CHECK(counts_of(census_of(ash, *default_rule())) ==
          "xp2_7:4 xq4_153:6 xs4_33:8 xs5_253:1 xs6_356:1 xs6_696:4 xs7_2596:1");

    Random random(22);
    for (const char* suffix : {"", ":T64,48", ":P64,48", ":K64*,48", ":T64+5,48", ":S50"}) {
        INFO(suffix);
        const WorldState start =
            start_state(soup_scene({.rule = std::string("B3/S23") + suffix,
                                    .grid = *suffix == 0 ? std::optional(GridSize(Size{20, 20})) : std::nullopt,
                                    .edges = *suffix == 0 ? std::optional(Edges::all(Edge::infinite)) : std::nullopt,
                                    .seed = random.next() % 100},
                                   {1, 1})
                            .run);
        const Ash found = ash_of(start);
        const std::unique_ptr<World> world = make_hybrid_world(start);
        world->advance(found.lifespan);
        CHECK(found.objects.size() > 3);
        for (const Ash::Placed& object : found.objects) {
            if (!object.apgcode.empty() && start.topology.contains(object.box))
                CHECK_THAT(separated(cell_list(Snapshot(world->read(object.box)))), says(object.apgcode));
        }
    }
}

TEST_CASE("an object is counted across a torus's seam, and one that needs a wall is not named") {
    const auto counts_in = [](std::string_view rows, Edge edge) {
        const Field cells = cells_from(rows);
        const WorldState state{{Rect::of(cells.size()), Edges::all(edge)}, default_rule(), 0, Snapshot(cells)};
        return counts_of(census_of(ash_of(state), *default_rule()));
    };
    CHECK(counts_in("o......o/......../......../......../......../......../......../o......o", Edge::wrap) ==
          "xs4_33:1");
    CHECK(counts_in(".o....../..o...../ooo...../......../......../......../......../........", Edge::wrap) ==
          "xq4_153:1");
    CHECK(counts_in("..oooo../..o..o../......../......../......../......oo/......oo", Edge::dead) == ":1 xs4_33:1");
}

TEST_CASE("a pattern settles within its lifespan, and so do oscillators whose periods have no small multiple") {
    TaskControl control;
    const WorldState diehard = start_state(builtin_scene("diehard").run);
    CHECK(settle(diehard, {.generations = 130}, control).ash);
    CHECK_FALSE(settle(diehard, {.generations = 129}, control).ash);

    CellList cells;
    for (const char* code : {"xp46_033y133zzzckgsxsgkczz0cc", "xp14_j9d0d9j", "xp15_4r4z4r4"})
        std::ranges::copy(cell_list(cells_of_apgcode(code).moved_to({0, box_of(cells).bottom() + 30})),
                          std::back_inserter(cells));
    const Settling mixed = settle(on_the_plane(cells), {}, control);
    CHECK(mixed.ash.value_or(Ash{}).objects.size() == 3);
    CHECK(mixed.tried < 10'000);
}

TEST_CASE("a gun and an explosion do not settle, and other rules are refused") {
    TaskControl control;
    const Settling gun = settle(start_state(builtin_scene("gosper-gun").run), {.generations = 3000}, control);
    CHECK((!gun.ash && !gun.exploded && gun.tried == 3000));
    CHECK(settle(on_the_plane(listed("oo.o/o..o"), parse_rule("Seeds")), {.population = 500}, control).exploded);
    CHECK_THROWS_WITH(ash_of(on_the_plane({}, parse_rule("/2/3"))), says("two states"));
    CHECK_THAT(why_no_objects(*melted("B3/S23", 30)), says("discrete rule"));
    CHECK_THAT(why_no_objects(*parse_rule("Bosco")), says("range 1"));
}

TEST_CASE("an object dies below the beta at which a sweep finds that it leaves the discrete rule") {
    const SparseRule life(*default_rule());
    for (const auto& [name, apgcode] : {std::pair{"glider", "xq4_153"}, {"beehive", "xs6_696"}, {"blinker", "xp2_7"}}) {
        const double limit = beta_limit(orbit_of(apgcode, life), *default_rule()).value_or(0);
        TaskControl control;
        WorldState start = start_state(builtin_scene(name).run);
        start.topology = {Rect::centred({24, 24}), Edges::all(Edge::wrap)};
        const Sweep found =
            sweep(start, {.from = limit - 2, .to = limit + 2, .steps = 2}, make_single_thread_world, control);
        CHECK(found.threshold.value_or(Range{}).high == near(limit, 0.15));
    }
    CHECK_FALSE(beta_limit(orbit_of("xs4_33", life), *parse_rule("tlife")));
}

} // namespace betalife::test
