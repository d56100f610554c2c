#include "engine/formats/topology_suffix.hpp"
#include "engine/rules/registry.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/headless.hpp"
#include "tests/support/tables.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {

TEST_CASE("the shaders agree with the reference on tables of few and many states") {
    Random random(29);
    for (const auto& [states, kind] : {std::pair{2, TableKind{"Moore", 8, "rotate4"}},
                                       {4, {"hexagonal", 6, "none"}},
                                       {9, {"vonNeumann", 4, "none"}},
                                       {256, {"Moore", 8, "permute"}}}) {
        const RulePtr rule = rule_from_text(random_table_text(random, kind, states));
        WorldState start = random_world(random, rule, awkward_size(random, 90));
        start.cells = Snapshot(random_cells(random, start.cells.size(), CellType::discrete(std::min(states, 5))),
                               start.cells.area().corner());
        expect_agrees_with_reference(on_gpu, start, random, 2);
    }
    const RulePtr flashing = rule_from_text(table_text(3, "vonNeumann", "none", "000002\n222220\n"));
    expect_agrees_with_reference(on_gpu, {{Rect::of({40, 30}), Edges::all(Edge::dead)}, flashing}, random, 2);
}

TEST_CASE("the shaders agree with the reference across the joins of tiny worlds") {
    Random random(31);
    for (const char* suffix : {"K2*+1,1", "S2", "C1,3", "T3,5-2", "K17,8*+1"}) {
        for (const RulePtr& rule : {parse_rule("W110"), melted("B3/S23", 24), parse_rule("Bosco")}) {
            CAPTURE(suffix, describe(*rule));
            const Topology topology = parse_suffix(suffix);
            expect_agrees_with_reference(
                on_gpu,
                {topology, rule, 0,
                 Snapshot(random_cells(random, topology.bounds.size(), rule->cells()), topology.bounds.corner())},
                random, 1);
        }
    }
}

TEST_CASE("the shaders count only the live cells of LifeHistory") {
    const RulePtr rule = parse_rule("LifeHistory");
    const auto world = gpu_world(
        {{Rect::of({40, 40}), Edges::all(Edge::dead)}, rule, 0, Snapshot(cells_from(".o./..o/ooo", rule->cells()))});
    world->advance(39);
    CHECK(csv_row(world->advance_measured()) == "40,5,2,2,4\n");
    CHECK(world->summary().population == 5);
    CHECK(world->summary().box.width == 13);
}

} // namespace betalife::test
