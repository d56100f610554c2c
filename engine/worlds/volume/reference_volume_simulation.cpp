#include "engine/worlds/grid/plain_grid.hpp"
#include "engine/worlds/volume/volume_simulation.hpp"

namespace betalife {
namespace {

class ReferenceVolumeSimulation final : public VolumeSimulation {
public:
    [[nodiscard]] Engine engine() const override { return Engine::reference; }
    void reset(const VolumePtr& cells, Edge edge, const RulePtr& rule) override {
        cells_ = make_plain_grid(cells->stacked().size(), rule->cells());
        write_plain(cells_, {}, cells->stacked());
        size_ = cells->size();
        edge_ = edge;
        rule_ = rule;
    }
    void set_rule(const RulePtr& rule) override { rule_ = rule; }

    void advance(Generation generations) override {
        for (; generations > 0; --generations)
            rule_->volume_steps()->step_volume_reference(cells_, size_, edge_);
    }

    [[nodiscard]] VolumePtr read() override {
        return std::make_shared<const Volume>(
            size_, read_plain(cells_, {0, 0, size_.width, size_.height * size_.depth}, rule_->cells()));
    }
    void write_plane(Coord z, const Field& cells) override { write_plain(cells_, {0, z * size_.height}, cells); }

private:
    PlainGrid cells_;
    Size3 size_;
    Edge edge_ = Edge::wrap;
    RulePtr rule_;
};

} // namespace

std::unique_ptr<VolumeSimulation> make_reference_volume_simulation() {
    return std::make_unique<ReferenceVolumeSimulation>();
}

} // namespace betalife
