#include "engine/base/thread_pool.hpp"
#include "engine/worlds/volume/volume_simulation.hpp"

namespace betalife {
namespace {

/// Steps from one volume into a second. Cells come in and go out without a copy: a volume that anyone else has seen is
/// never written again.
class CpuVolumeSimulation final : public VolumeSimulation {
public:
    explicit CpuVolumeSimulation(int threads) : pool_(threads) {}

    [[nodiscard]] Engine engine() const override { return Engine::cpu; }
    void reset(const VolumePtr& cells, Edge edge, const RulePtr& rule) override {
        cells_ = cells;
        unshared_ = spare_ = nullptr;
        edge_ = edge;
        rule_ = rule;
    }
    void set_rule(const RulePtr& rule) override { rule_ = rule; }

    void advance(Generation generations) override {
        for (; generations > 0; --generations) {
            if (!spare_)
                spare_ = std::make_shared<Volume>(cells_->size(), cells_->type());
            rule_->volume_steps()->step_volume(*cells_, *spare_, edge_, pool_);
            std::swap(unshared_, spare_);
            cells_ = unshared_;
        }
    }

    [[nodiscard]] VolumePtr read() override {
        unshared_ = nullptr;
        return cells_;
    }
    void write_plane(Coord z, const Field& cells) override {
        if (!unshared_)
            cells_ = unshared_ = std::make_shared<Volume>(*cells_);
        unshared_->paste(cells, {0, 0, z});
    }

private:
    ThreadPool pool_;
    VolumePtr cells_;
    /// The same as cells_, or null if they have been shared.
    std::shared_ptr<Volume> unshared_;
    std::shared_ptr<Volume> spare_;
    Edge edge_ = Edge::wrap;
    RulePtr rule_;
};

} // namespace

std::unique_ptr<VolumeSimulation> make_cpu_volume_simulation(int threads) {
    return std::make_unique<CpuVolumeSimulation>(threads);
}

} // namespace betalife
