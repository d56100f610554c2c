#include "engine/worlds/grid/simulation.hpp"

namespace betalife {
namespace {

class ReferenceSimulation final : public Simulation {
public:
    [[nodiscard]] Engine engine() const override { return Engine::reference; }
    void reset(const Topology& grid, RulePtr rule, Generation /*generation*/) override {
        if (rule->cells().continuous())
            cells_ = Grid<double>(grid.bounds.size());
        else
            cells_ = Grid<std::uint8_t>(grid.bounds.size());
        grid_ = grid;
        rule_ = std::move(rule);
    }

    void set_rule(RulePtr rule) override { rule_ = std::move(rule); }

    void advance(Generation generations) override {
        for (Generation done = 0; done < generations; ++done)
            rule_->step_reference(cells_, grid_.edges);
    }

    [[nodiscard]] Field read(Rect area) const override {
        Field field(area.size(), rule_->cells());
        const auto copy = [&](const auto& plain) {
            for (Coord y = 0; y < area.height; ++y) {
                for (Coord x = 0; x < area.width; ++x) {
                    if (const auto cell = plain(area.x + x, area.y + y); cell != 0)
                        field.set({x, y}, static_cast<float>(cell));
                }
            }
        };
        std::visit(copy, cells_);
        return field;
    }

    void write(Point corner, const Field& cells) override {
        const Size size = cells.size();
        const auto copy = [&]<class Cell>(Grid<Cell>& plain) {
            for (Coord y = 0; y < size.height; ++y) {
                for (Coord x = 0; x < size.width; ++x)
                    plain(corner.x + x, corner.y + y) = static_cast<Cell>(cells.get({x, y}));
            }
        };
        std::visit(copy, cells_);
    }

    [[nodiscard]] CellSummary summary() const override { return read(grid_.bounds).summary(); }

private:
    PlainGrid cells_;
    Topology grid_;
    RulePtr rule_;
};

} // namespace

std::unique_ptr<Simulation> make_reference_simulation() {
    return std::make_unique<ReferenceSimulation>();
}

} // namespace betalife
