#include "engine/base/thread_pool.hpp"
#include "engine/worlds/grid/joined_stepper.hpp"
#include "engine/worlds/grid/simulation.hpp"

#include <hwy/targets.h>

namespace betalife {
namespace {

class CpuSimulation final : public Simulation {
public:
    explicit CpuSimulation(int threads) : pool_(threads) {}

    [[nodiscard]] Engine engine() const override { return Engine::cpu; }
    void reset(const Topology& grid, const RuleCycle& rules, Generation generation) override {
        Field cells(grid.bounds.size(), rules.front()->cells());
        make_steppers(rules, generation, grid);
        cells_ = std::move(cells);
        spare_ = {};
        grid_ = grid;
    }

    void set_rules(const RuleCycle& rules, Generation generation) override { make_steppers(rules, generation, grid_); }

    void advance(Generation generations) override {
        if (spare_.size() != cells_.size())
            spare_ = Field(cells_.size(), cells_.type());
        if (steppers_.size() == 1) {
            steppers_.front()->advance(cells_, spare_, grid_, generations, pool_);
            return;
        }
        for (; generations > 0; --generations, phase_ = (phase_ + 1) % steppers_.size()) {
            steppers_[phase_]->invalidate();
            steppers_[phase_]->advance(cells_, spare_, grid_, 1, pool_);
        }
    }

    [[nodiscard]] Field read(Rect area) const override { return cells_.cropped(area); }

    void write(Point corner, const Field& cells) override {
        cells_.paste(cells, corner);
        steppers_.front()->invalidate();
    }

    [[nodiscard]] CellSummary summary() const override { return cells_.summary(); }

private:
    void make_steppers(const RuleCycle& rules, Generation generation, const Topology& grid) {
        std::vector<std::unique_ptr<CpuStepper>> steppers;
        for (const RulePtr& rule : rules)
            steppers.push_back(grid.edges.joined() ? std::make_unique<JoinedStepper>(*rule, grid)
                                                   : rule->cpu_stepper());
        if (!steppers_.empty())
            steppers.front()->take_over_from(*steppers_.front());
        steppers_ = std::move(steppers);
        phase_ = phase_at(rules, generation);
    }

    ThreadPool pool_;
    Field cells_;
    Field spare_;
    Topology grid_;
    std::vector<std::unique_ptr<CpuStepper>> steppers_;
    std::size_t phase_ = 0;
};

} // namespace

// Highway gives the better instruction sets the lower bits.
std::string_view simd_name() {
    const std::int64_t usable = HWY_SUPPORTED_TARGETS & HWY_TARGETS;
    const std::string_view name = hwy::TargetName(usable & -usable);
    return name.starts_with("AVX3") ? "AVX-512" : name;
}

std::unique_ptr<Simulation> make_cpu_simulation(int threads) {
    return std::make_unique<CpuSimulation>(threads);
}

} // namespace betalife
