#include "engine/analysis/compare.hpp"
#include "engine/analysis/identify/identify.hpp"
#include "engine/rules/registry.hpp"
#include "engine/worlds/hashlife/hash_world.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/tables.hpp"
#include "tests/support/worlds.hpp"

#include <hwy/targets.h>

namespace betalife::test {
namespace {

WorldState state_under(const RulePtr& rule, std::string_view rows) {
    return {{Rect::of({1, 1}), Edges::all(Edge::infinite)}, rule, 0, Snapshot(cells_from(rows, rule->cells()))};
}

/// On the reference engine, which the fast one must match.
std::string picture_after(const RulePtr& rule, std::string_view rows, Generation generations) {
    const auto fast = cpu_world(state_under(rule, rows));
    fast->advance(generations);
    const WorldState expected = reference_future(state_under(rule, rows), generations);
    CHECK(!compare(fast->state(), expected, 0).mismatch);
    return picture_of(expected.cells);
}

} // namespace

TEST_CASE("the fast engines agree with the table as it is written, for every neighbourhood and symmetry") {
    Random random(17);
    for (const TableKind kind : table_kinds()) {
        const int states = std::array{2, 3, 5, 9, 256}.at(random.between(0, 4));
        const std::string text = random_table_text(random, kind, states);
        CAPTURE(text);
        const RulePtr rule = rule_from_text(text);
        WorldState start = random_world(random, rule, awkward_size(random, 110));
        start.cells = Snapshot(random_cells(random, start.cells.size(), CellType::discrete(std::min(states, 5))),
                               start.cells.area().corner());
        expect_agrees_with_reference(on_cpu, start, random, 2);
        start.topology.edges = Edges::all(Edge::infinite);
        HashWorld hashlife(start);
        hashlife.advance(21);
        CHECK(!compare(hashlife.state(), reference_future(start, 21), 0).mismatch);
    }
}

TEST_CASE("look-ups agree with the reference on each instruction set") {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Random random(static_cast<std::uint64_t>(target));
        for (const char* name : {"Langtons-Ant", "LifeSuper"})
            expect_agrees_with_reference(on_cpu, random_world(random, parse_rule(name), {101, 55}), random, 2);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("HashLife runs a table whose next state only copies or exchanges the bits of the present one") {
    Random random(5);
    for (const char* lines : {"1,a,b,2\n2,a,b,1", "1,a,b,3\n2,a,b,0", "1,a,b,0\n3,a,b,2", "1,1,a,0\n0,1,a,1"}) {
        CAPTURE(lines);
        const RulePtr rule = rule_from_text(
            table_text(4, "oneDimensional", "none", fmt::format("var a={{0,1,2,3}}\nvar b={{a}}\n{}", lines)));
        WorldState start = random_world(random, rule, {70, 40});
        start.topology.edges = Edges::all(Edge::infinite);
        HashWorld hashlife(start);
        hashlife.advance(37);
        CHECK(!compare(hashlife.state(), reference_future(start, 37), 0).mismatch);
    }
}

TEST_CASE("a table's first match counts, a repeated variable is bound, and other cells stay") {
    const RulePtr rule =
        rule_from_text(table_text(4, "oneDimensional", "none", "var a={1,2}\nvar b={a}\n0,a,a,a\n0,a,b,3"));
    CHECK(picture_after(rule, "o.o.2.2", 1) == "ooo3222");
    CHECK(picture_after(rule_from_text(table_text(3, "vonNeumann", "rotate4", "010002")), "o", 1) == ".2./2o2/.2.");
}

TEST_CASE("a tree reads its inputs in Golly's order") {
    // Each cell copies its western neighbour, the second input of five.
    const RulePtr rule = open_scene(FIXTURES "/rules/east.zip", {}, wide_picture).run.rule;
    const auto world = cpu_world(state_under(rule, "o"));
    world->advance(5);
    CHECK(world->summary().box == Rect{5, 0, 1, 1});
    CHECK(!compare(world->state(), reference_future(state_under(rule, "o"), 5), 0).mismatch);
}

TEST_CASE("a wrong table is refused with its line and the cause") {
    const auto [lines, cause] =
        GENERATE(table<const char*, const char*>({{"0,1,2,0", "line 6: there is no state 2"},
                                                  {"0,1,0", "line 6: a transition has 4 entries"},
                                                  {"\n0,1,x,0", "line 7: \"x\" is neither"},
                                                  {"var a={0,1}\n0,0,1,a", "line 7: the next state is the variable"},
                                                  {"0,0,1,1\nn_states:3", "line 7: \"n_states\" must come before"}}));
    CHECK_THROWS_WITH(rule_from_text(table_text(2, "oneDimensional", "none", lines)), says(cause));
}

TEST_CASE("a rule file without a usable head is refused") {
    CHECK_THROWS_WITH(rule_from_text(table_text(257, "Moore", "none", "")), says("line 3: n_states"));
    CHECK_THROWS_WITH(rule_from_text(table_text(2, "Margolus", "none", "")), says("line 4") && says("vonNeumann"));
    CHECK_THROWS_WITH(rule_from_text(table_text(2, "hexagonal", "rotate4", "")), says("line 5") && says("rotate6"));
    CHECK_THROWS_WITH(rule_from_text("@RULE A\n@COLORS\n"), says("no @TABLE or @TREE"));
    CHECK_THROWS_WITH(rule_from_text("@RULE A\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=1\n2 0 0\n"),
                      says("line 6"));
}

TEST_CASE("a table that would compile to something huge is refused by line") {
    std::string lines = "var a={0";
    for (int state = 1; state < 256; ++state)
        lines += fmt::format(",{}", state);
    lines += "}\nvar b={a}\nvar c={a}\nvar d={a}\n1,a,b,c,d,a,b,c,d,2";
    CHECK_THROWS_WITH(rule_from_text(table_text(256, "Moore", "none", lines)), says("line 10") && says("cases"));
}

TEST_CASE("a rule file's names, colours and icons are read, and bad icons do not stop it") {
    const std::string head = table_text(
        4, "Moore", "none", "@NAMES\n2 hot wire\n9 none\n@COLORS\n0 0 0 255 0 100 blend\n2 1 2 3 own\n@ICONS\nXPM");
    const RulePtr rule = rule_from_text(
        head + "\"2 4 2 1\"\n\". c #000000\"\n\"A c #808080\"\n/* 1 */\n\"A.\"\n\"..\"\n\"..\"\n\".A\"\n");
    const StateStyles& styles = *rule->state_styles();
    CHECK(state_name(*rule, 2) == "hot wire");
    CHECK(state_name(*rule, 3) == "state 3");
    CHECK(!styles.states[0].colour);
    CHECK(styles.states[2].colour == 0x010203);
    CHECK(styles.states[3].colour == 0xFF0064);
    CHECK(styles.states[1].icon(0, 0).alpha == 128);
    CHECK(styles.states[3].icon(1, 1).alpha == 128);
    CHECK(rule_from_text(rule->definition())->definition() == rule->definition());
    CHECK_THAT(rule_from_text(head + "\"2 4 2 1\"\n")->state_styles()->warning, says("cut short"));
}

TEST_CASE("the built-in tables do what their rules are known for") {
    CHECK(picture_after(parse_rule("WireWorld"), "2o333", 2) == "332o3");
    Random random(3);
    const std::string soup = picture_of(random_cells(random, {20, 20}, CellType::discrete(3)));
    CHECK(picture_after(parse_rule("BriansBrain.rule"), soup, 30) == picture_after(parse_rule("/2/3"), soup, 30));

    // On its highway the ant paints 12 more cells in every 104 steps.
    const auto ant = cpu_world(state_under(parse_rule("Langton's ant"), "2"));
    ant->advance(11'000);
    const double before = ant->summary().population;
    ant->advance(1040);
    CHECK(ant->summary().population == before + 120);
}

TEST_CASE("History and Super agree with the reference on any Life-like rule") {
    Random random(5);
    for (const char* name : {"LifeHistory", "LifeSuper", "B36/S23History", "B2-a/S12Super", "B2/S34HSuper",
                             "B13/S012VHistory", "B01/S2History"}) {
        const RulePtr rule = parse_rule(name);
        CHECK(rule->notation() == name);
        expect_agrees_with_reference(on_cpu, random_world(random, rule, {70, 55}), random, 2);
        // With few live states the colours are often inherited.
        WorldState sparse{{Rect::of({60, 60}), Edges::all(Edge::wrap)}, rule};
        Field cells(sparse.topology.bounds.size(), rule->cells());
        for (Coord index = 0; index < 2000; ++index) {
            const Point cell{random.between(0, 59), random.between(0, 59)};
            const std::array<Coord, 3> states = {0, 2 * (cell.x / 5) + 3, 2 * (cell.y / 5) + 3};
            cells.set(cell, static_cast<float>(states.at(random.between(0, 2)) % rule->cells().states()));
        }
        sparse.cells = Snapshot(cells);
        expect_agrees_with_reference(on_cpu, sparse, random, 1);
    }
}

TEST_CASE("a file's marks are known however its rule is spelt") {
    const std::string rule = GENERATE("LifeHistory", "Life History", "life-hist-ory", "LifeSuper!");
    CHECK(start_state(scene_of("x = 3, y = 1, rule = " + rule + "\nABA!").run).cells.summary().population == 2);
}

TEST_CASE("under LifeHistory a trail is no population, and a wall kills a glider") {
    const RulePtr rule = parse_rule("LifeHistory");
    CHECK(picture_after(rule, "o35", 1) == ".o./234/.o.");
    const WorldState glider = state_under(rule, ".o./..o/ooo");
    const auto grid = cpu_world(glider);
    HashWorld hashlife(glider);
    for (World* world : {grid.get(), static_cast<World*>(&hashlife)}) {
        world->advance(399);
        CHECK(csv_row(world->advance_measured()) == "400,5,2,2,4\n");
        CHECK(world->summary().population == 5);
        CHECK(world->summary().box.width == 103);
    }
    TaskControl control;
    CHECK(identify(glider, control).speed() == "c/4 diagonal");
    const WorldState walled = state_under(
        rule, ".o.........../..o........../ooo........../............./............./............./6666666666666");
    CHECK(reference_future(walled, 40).cells.summary().population == 0);
    CHECK(identify(walled, control).speed().empty());
}

} // namespace betalife::test
