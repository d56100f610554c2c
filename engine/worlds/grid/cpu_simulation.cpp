#include "engine/base/thread_pool.hpp"
#include "engine/worlds/grid/simulation.hpp"

#include <hwy/targets.h>

namespace betalife {
namespace {

class CpuSimulation final : public Simulation {
public:
    explicit CpuSimulation(int threads) : pool_(threads) {}

    [[nodiscard]] Engine engine() const override { return Engine::cpu; }
    void reset(const Topology& grid, RulePtr rule, Generation /*generation*/) override {
        Field cells(grid.bounds.size(), rule->cells());
        set_rule(rule);
        cells_ = std::move(cells);
        spare_ = {};
        grid_ = grid;
    }

    void set_rule(RulePtr rule) override {
        const std::unique_ptr<CpuStepper> earlier = std::exchange(stepper_, rule->cpu_stepper());
        if (earlier)
            stepper_->take_over_from(*earlier);
    }

    void advance(Generation generations) override {
        if (spare_.size() != cells_.size())
            spare_ = Field(cells_.size(), cells_.type());
        stepper_->advance(cells_, spare_, grid_, generations, pool_);
    }

    [[nodiscard]] Field read(Rect area) const override { return cells_.cropped(area); }

    void write(Point corner, const Field& cells) override {
        cells_.paste(cells, corner);
        stepper_->invalidate();
    }

    [[nodiscard]] CellSummary summary() const override { return cells_.summary(); }

private:
    ThreadPool pool_;
    Field cells_;
    Field spare_;
    Topology grid_;
    std::unique_ptr<CpuStepper> stepper_;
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
