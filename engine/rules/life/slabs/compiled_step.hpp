#pragma once

#include "engine/rules/life/circuit.hpp"
#include "engine/rules/life/slabs/slab.hpp"

namespace betalife::life {

/// One generation of a rule on a Slab, as machine code that was generated for that rule. Threads may share it.
class CompiledStep {
public:
    virtual ~CompiledStep() = default;

    /// A slab's band_rows() must be a multiple of this.
    [[nodiscard]] virtual Coord rows_at_once() const = 0;
    /// The slab's edges must be closed.
    virtual void step(Slab& cells) const = 0;
};

/// Returns null unless the processor has AVX2 or AVX-512, and the system lets a program generate code.
std::unique_ptr<CompiledStep> compile_step(const Circuit& circuit);

} // namespace betalife::life
