#include "engine/rules/registry.hpp"
#include "engine/worlds/grid/plain_grid.hpp"
#include "engine/worlds/grid/simulation.hpp"

namespace betalife {
namespace {

/// Carries a cell across one side at a time, until it is in the grid. The other engines use Join::source_of.
Point across_sides(Point cell, Size size, Join join) {
    const auto [width, height] = size;
    while (!Rect::of(size).contains(cell)) {
        const auto [x, y] = cell;
        const bool sideways = x < 0 || x >= width;
        const Coord way = (sideways ? x : y) < 0 ? 1 : -1;
        if (join.kind == Join::sphere) { // a quarter turn about the top left or the bottom right corner
            const bool top_left = x + y < width;
            const Coord mirror = top_left ? -1 : 2 * width - 1;
            cell = (x < y) == top_left ? Point{y, mirror - x} : Point{mirror - y, x};
        } else if (sideways) {
            cell = {x + way * width, join.mirrors_y() ? height - 1 - y - join.shift.y : y - way * join.shift.y};
        } else {
            cell = {join.mirrors_x() ? width - 1 - x - join.shift.x : x - way * join.shift.x, y + way * height};
        }
    }
    return cell;
}

/// Steps a grid whose sides have a Join, inside a border of the cells that lie across them.
template <class Cell>
void step_joined(Grid<Cell>& cells, const Rule& rule, const Topology& grid) {
    const Coord reach = rule.reach();
    PlainGrid plain = Grid<Cell>(Rect::of(cells.size()).grown(reach, reach).size());
    auto& bordered = std::get<Grid<Cell>>(plain);
    for (Coord y = 0; y < bordered.height(); ++y) {
        for (Coord x = 0; x < bordered.width(); ++x) {
            const Point source = across_sides({x - reach, y - reach}, cells.size(), grid.edges.join);
            bordered(x, y) = cells(source.x, source.y);
        }
    }
    rule_for_part(rule, grid, grid.bounds.grown(reach, reach))->step_reference(plain, Edges::all(Edge::dead));
    cells.paste(bordered, {-reach, -reach});
}

class ReferenceSimulation final : public Simulation {
public:
    [[nodiscard]] Engine engine() const override { return Engine::reference; }
    void reset(const Topology& grid, const RuleCycle& rules, Generation generation) override {
        cells_ = make_plain_grid(grid.bounds.size(), rules.front()->cells());
        grid_ = grid;
        set_rules(rules, generation);
    }

    void set_rules(const RuleCycle& rules, Generation generation) override {
        rules_ = rules;
        generation_ = generation;
    }

    void advance(Generation generations) override {
        for (; generations > 0; --generations) {
            const Rule& rule = *rules_[phase_at(rules_, generation_++)];
            if (grid_.edges.joined())
                std::visit([&](auto& cells) { step_joined(cells, rule, grid_); }, cells_);
            else
                rule.step_reference(cells_, grid_.edges);
        }
    }

    [[nodiscard]] Field read(Rect area) const override { return read_plain(cells_, area, rules_.front()->cells()); }
    void write(Point corner, const Field& cells) override { write_plain(cells_, corner, cells); }
    [[nodiscard]] CellSummary summary() const override { return read(grid_.bounds).summary(); }

private:
    PlainGrid cells_;
    Topology grid_;
    RuleCycle rules_;
    Generation generation_ = 0;
};

} // namespace

std::unique_ptr<Simulation> make_reference_simulation() {
    return std::make_unique<ReferenceSimulation>();
}

} // namespace betalife
