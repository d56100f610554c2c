#pragma once

#include "engine/cells/step_stats.hpp"
#include "engine/rules/rule.hpp"
#include "engine/worlds/engine.hpp"

namespace betalife {

class CellTexture;

/// Which of a cycle's rules leads on from this generation.
inline std::size_t phase_at(const RuleCycle& rules, Generation generation) {
    return static_cast<std::size_t>(magnitude(generation) % std::ssize(rules));
}

/// A fixed grid of cells under a rule, with (0, 0) at its top left. Each engine implements this.
class Simulation {
public:
    virtual ~Simulation() = default;

    [[nodiscard]] virtual Engine engine() const = 0;
    /// Whether a grid within the general limits also fits this engine.
    [[nodiscard]] virtual bool can_hold(const Topology& /*grid*/, const Rule& /*rule*/) const { return true; }
    /// Replaces the grid with an empty one at this generation. If it throws, the earlier grid is kept.
    virtual void reset(const Topology& grid, const RuleCycle& rules, Generation generation) = 0;
    /// Changes to rules with the same cell type. If it throws, the earlier ones are kept.
    virtual void set_rules(const RuleCycle& rules, Generation generation) = 0;
    virtual void advance(Generation generations) = 0;
    /// Advances one generation, and returns its statistics. `size` is the grid's.
    virtual StepStats advance_measured(Size size) {
        const Field before = read(Rect::of(size));
        advance(1);
        return stats_between(before, read(Rect::of(size)));
    }
    /// Waits until all queued steps have been computed.
    virtual void finish() {}

    // The area that is read or written must lie within the grid.
    [[nodiscard]] virtual Field read(Rect area) const = 0;
    virtual void write(Point corner, const Field& cells) = 0;
    [[nodiscard]] virtual CellSummary summary() const = 0;
    /// See World::recent_summary.
    [[nodiscard]] virtual CellSummary recent_summary() const { return summary(); }
    /// The cells on the GPU, for an engine that keeps them there.
    [[nodiscard]] virtual const CellTexture* texture() const { return nullptr; }
};

std::unique_ptr<Simulation> make_reference_simulation();
/// 0 threads means one for each core.
std::unique_ptr<Simulation> make_cpu_simulation(int threads = 0);
/// The instruction set that the CPU engine uses, such as "AVX2".
std::string_view simd_name();

} // namespace betalife
