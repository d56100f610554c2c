#pragma once

#include "engine/rules/volume/volume_steps.hpp"
#include "engine/worlds/engine.hpp"

namespace betalife {

/// A fixed box of cells under a rule in three dimensions. Each engine implements this.
class VolumeSimulation {
public:
    virtual ~VolumeSimulation() = default;

    [[nodiscard]] virtual Engine engine() const = 0;
    /// Replaces everything. The cells have the rule's type. If it throws, the earlier state is kept.
    virtual void reset(const VolumePtr& cells, Edge edge, const RulePtr& rule) = 0;
    /// Changes to a rule with the same cell type.
    virtual void set_rule(const RulePtr& rule) = 0;
    virtual void advance(Generation generations) = 0;
    /// Waits until all queued steps have been computed.
    virtual void finish() {}

    [[nodiscard]] virtual VolumePtr read() = 0;
    /// Overwrites the whole of plane z, which counts from 0.
    virtual void write_plane(Coord z, const Field& cells) = 0;
};

std::unique_ptr<VolumeSimulation> make_reference_volume_simulation();
/// 0 threads means one for each core.
std::unique_ptr<VolumeSimulation> make_cpu_volume_simulation(int threads = 0);

} // namespace betalife
