#include "engine/analysis/compare.hpp"
#include "engine/formats/registry.hpp"
#include "tests/support/known_patterns.hpp"
#include "tests/support/system.hpp"

namespace betalife::test {
namespace {

/// The CPU engine with a size limit that a test can reach.
class SmallSimulation final : public Simulation {
public:
    [[nodiscard]] Engine engine() const override { return Engine::cpu; }
    [[nodiscard]] bool can_hold(const Topology& grid, const Rule&) const override {
        return Size{300, 300}.holds(grid.bounds.size());
    }
    void reset(const Topology& grid, const RuleCycle& rules, Generation at) override { inner_->reset(grid, rules, at); }
    void set_rules(const RuleCycle& rules, Generation at) override { inner_->set_rules(rules, at); }
    void advance(Generation generations) override { inner_->advance(generations); }
    [[nodiscard]] Field read(Rect area) const override { return inner_->read(area); }
    void write(Point corner, const Field& cells) override { inner_->write(corner, cells); }
    [[nodiscard]] CellSummary summary() const override { return inner_->summary(); }

private:
    std::unique_ptr<Simulation> inner_ = on_cpu();
};

} // namespace

TEST_CASE("methuselahs end at their published populations") {
    expect_exact_on_the_plane(make_reference_simulation, "r-pentomino", 1103, 116);
    expect_exact_on_the_plane(on_cpu, "acorn", 5206, 633);
}

TEST_CASE("a lone glider flies for a million generations in a grid of constant size") {
    GridWorld world(on_cpu(), start_state(builtin_scene("glider").run));
    const Snapshot start = world.state().cells;
    const Size size = world.topology().bounds.size();
    world.advance(1'000'000);
    CHECK((world.state().cells == start.moved_to(start.area().corner() + Point{250'000, 250'000})));
    CHECK((world.topology().bounds.size() == size));
}

TEST_CASE("growth at the speed of light equals a world that was large from the start") {
    Random random(22);
    const RulePtr rule = parse_rule(GENERATE("B1/S1", "B2/S", "/2/3"));
    const Edges edges =
        GENERATE(Edges::all(Edge::infinite), Edges{Edge::infinite, Edge::wrap}, Edges{Edge::dead, Edge::infinite});
    const Snapshot cells(random_cells(random, {10, 10}, rule->cells()), {-5, -5});
    const auto fixed = [](Edge edge) { return edge == Edge::infinite ? Edge::dead : edge; };
    const Size large{edges.x == Edge::infinite ? 1000 : 12, edges.y == Edge::infinite ? 1000 : 12};
    GridWorld growing(on_cpu(), {{Rect::centred({12, 12}), edges}, rule, 0, cells});
    GridWorld vast(on_cpu(), {{Rect::centred(large), {fixed(edges.x), fixed(edges.y)}}, rule, 0, cells});
    while (growing.generation() < 400) {
        const Generation batch = random.between(1, 70);
        growing.advance(batch);
        vast.advance(batch);
    }
    CHECK_FALSE(compare(growing.state(), vast.state(), 0).mismatch);
}

TEST_CASE("at the size limit the run stops, with its exact state") {
    const WorldState start = start_state(builtin_scene("gosper-gun").run);
    GridWorld world(std::make_unique<SmallSimulation>(), start);
    CHECK_THROWS_WITH(world.advance(5000), says("size limit"));
    CHECK(world.summary().box.width >= 299);
    GridWorld unlimited(on_cpu(), start);
    unlimited.advance(world.generation());
    CHECK((world.state().cells == unlimited.state().cells));
}

TEST_CASE("a snapshot keeps its cells while the world goes on, and a cancelled advance stops at a whole generation") {
    GridWorld world(on_cpu(), start_state(builtin_scene("glider", {.grid = Size{32, 32}}).run));
    const WorldState start = world.state();
    TaskControl control;
    world.advance(6, &control);
    CHECK(picture_of(start.cells) == ".o./..o/ooo");

    Task<void> endless([&](const TaskControl& own) { world.advance(max_coordinate / 2, &own); });
    CHECK_FALSE(endless.done(std::chrono::milliseconds(20)));
    endless.control().cancel();
    endless.take();
    CHECK((world.state().cells == reference_future(start, world.generation() % 128).cells));
}

TEST_CASE("a world on the CPU covers just the blocks that a view asks for") {
    const GridWorld world(on_cpu(), start_state(soup_scene({.grid = Size{100, 100}}, wide_picture).run));
    const Coverage coverage = world.coverage({{10, -1, 5, 2}, 4});
    CHECK((coverage.corner == Point{40, -4}));
    CHECK((std::get<Field>(coverage.cells) == world.read({40, -4, 10, 8})));
}

TEST_CASE("a continuous rule refuses infinite edges, and B0 runs truly unless they are asked for") {
    CHECK_THROWS_WITH(builtin_scene("glider", {.settings = {{"", "beta", "9"}}, .edges = Edges::all(Edge::infinite)}),
                      says("continuous"));
    const Scene b0 = scene_of("x = 1, y = 1, rule = B0/S\no!");
    CHECK(reference_future(start_state(b0.run), 1).cells.summary().population == 256 * 144 - 9); // the true rule
}

TEST_CASE("Golly evolves our files as we do") {
    Random random(23);
    const Scratch scratch;
    for (int trial = 0; trial < 60; ++trial) {
        const RulePtr rule = trial % 5 == 0 ? default_rule() : random_exotic_rule(random);
        if (rule->needs_bounds())
            continue; // Golly only emulates B0
        WorldState start = random_world(random, rule, {random.between(20, 40), random.between(20, 40)});
        start.cells = Snapshot(random_cells(random, {15, 16}, rule->cells()), {-9, -7});
        const std::string name = trial % 10 == 0 ? "in.cells" : (trial % 2 == 0 ? "in.rle" : "in.mc");
        if (trial % 3 == 0 || name == "in.cells")
            start.topology.edges = Edges::all(Edge::infinite);
        save_state(start, scratch.path(name));
        INFO(name << ": " << scratch.read(name));
        const char* algorithm = rule->cells().states() > 2 ? "Generations" : "HashLife";
        REQUIRE(run({{"bgolly", "-q", "-q", "-a", algorithm, "-m", "16", "-o", scratch.path("out.rle"),
                      scratch.path(name)}})
                    .status == 0);
        REQUIRE((read_document(scratch.read("out.rle")).cells.converted(rule->cells()) ==
                 reference_future(start, 16).cells.trimmed().moved_to({})));
    }
}

} // namespace betalife::test
