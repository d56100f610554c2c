#include "engine/analysis/probe.hpp"
#include "engine/formats/topology_suffix.hpp"
#include "engine/rules/registry.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {

// But for the shifted Klein bottle, these are the diagrams of Golly's help. That one is as Golly runs it.
TEST_CASE("each join puts the cells around a grid where Golly does") {
    const auto [suffix, border] = GENERATE(table<const char*, const char*>({{"T4+1,3", "KLIJKL DA HE LI ABCDAB"},
                                                                            {"T4,3+1", "HIJKLA LE DI HA LABCDE"},
                                                                            {"K4*,3", "ILKJIL DA HE LI ADCBAD"},
                                                                            {"K4,3*", "DIJKLA LI HE DA LABCDI"},
                                                                            {"K4*+1,3", "LKJILK DA HE LI DCBADC"},
                                                                            {"C4,3", "ALKJID LI HE DA IDCBAL"},
                                                                            {"S3", "AADGC AG BH CI GCFII"}}));
    const auto [bounds, edges] = parse_suffix(suffix);
    CHECK(suffix_of({bounds, edges}) == suffix);
    std::string found;
    for (Coord y = -1; y <= bounds.height; ++y) {
        for (Coord x = -1; x <= bounds.width; ++x) {
            if (const Point source = edges.join.source_of({x, y}, bounds.size());
                !Rect::of(bounds.size()).contains(Point{x, y}))
                found += static_cast<char>('A' + source.y * bounds.width + source.x);
        }
        found += y < bounds.height ? " " : "";
    }
    CHECK(found == border);
}

TEST_CASE("a suffix that Golly would not take is refused, and one that it would simplify is simplified") {
    for (const char* suffix :
         {"K4*,4*", "T4*,4", "T4+1,4+1", "K4,4*+", "K4+1,4*", "S4,5", "C4,0", "T0,4+1", "P4+1,4", "Q4"})
        CHECK_THROWS_AS(parse_suffix(suffix), InputError);
    CHECK(suffix_of(parse_suffix("k5*+3,4")) == "K5*,4");
    CHECK(suffix_of(parse_suffix("K6,4")) == "K6,4*");
    CHECK(suffix_of(parse_suffix("T6+12,4")) == "T6,4");
}

TEST_CASE("the CPU engine agrees with the reference across every join, also in a world smaller than the rule's reach") {
    Random random(6);
    for (const char* suffix :
         {"T70+9,33", "T70,33-5", "K70*,33", "K33,70*+1", "C65,20", "S40", "K2*+1,1", "S2", "C1,3", "T3-2,2"}) {
        for (const RulePtr& rule : {parse_rule("W110"), parse_rule("345/2/4"), parse_rule("LifeHistory"),
                                    melted("B3/S23", 24), parse_rule("Bosco"), random_wide_rule(random, 0)}) {
            CAPTURE(suffix, describe(*rule));
            const Topology topology = parse_suffix(suffix);
            const WorldState start{
                topology, rule, 0,
                Snapshot(random_cells(random, topology.bounds.size(), rule->cells()), topology.bounds.corner())};
            expect_agrees_with_reference(on_cpu, start, random, 1);
        }
    }
}

TEST_CASE("a cell's forecast sees across a join") {
    const Topology topology = parse_suffix("K6*,4");
    const auto world = cpu_world({topology, default_rule(), 0, Snapshot(cells_from("ooo"), topology.bounds.corner())});
    CHECK(probe(*world, topology.bounds.corner() + Point{4, 3}).next == 1);
    CHECK(probe(*world, topology.bounds.corner() + Point{1, 3}).next == 0);
}

TEST_CASE("a scene keeps its join, and flags choose one by name") {
    const Scene shifted = builtin_scene("glider", {.rule = "B3/S23:K30*+1,20"});
    CHECK(describe(scene_of(scene_text(shifted)).run.topology) == "30x20 Klein bottle shifted by 1");
    CHECK(describe(soup_scene({.edges = parse_shape("sphere")}, wide_picture).run.topology) == "480x480 sphere");
    CHECK_THROWS_WITH(soup_scene({.grid = Size{30, 20}, .edges = parse_shape("sphere")}, wide_picture), says("square"));
}

} // namespace betalife::test
