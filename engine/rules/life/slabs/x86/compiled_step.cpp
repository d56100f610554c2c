#include "engine/rules/life/slabs/compiled_step.hpp"

#include "engine/rules/life/slabs/resubstitution.hpp"
#include "engine/rules/life/slabs/x86/code_generator.hpp"

namespace betalife::life {
namespace {

/// A higher patch shares more of its counting, but its code must fit the processor's cache of decoded instructions.
Coord patch_rows_for(const Circuit& circuit) {
    constexpr Coord most_gates = 1000;
    constexpr Coord tally_gates = 11;
    const Coord gates = std::ssize(circuit.gates) + (circuit.counts ? tally_gates : 0);
    Coord rows = Slab::displacement - 1;
    while (rows > 1 && rows * UnrolledCircuit::columns * gates > most_gates)
        rows /= 2;
    return rows;
}

class X86Step final : public CompiledStep {
public:
    X86Step(const UnrolledCircuit& circuit, Coord rows, Coord vector_bytes)
        : rows_(rows), code_(Xbyak::DEFAULT_MAX_CODE_SIZE, Xbyak::AutoGrow) {
        generate_patch_function(circuit, vector_bytes, code_);
        code_.readyRE(); // never writable and executable at once
    }

    [[nodiscard]] Coord rows_at_once() const override { return rows_; }

    // UBSan would look for a type signature just before the generated function, where no page is mapped.
    __attribute__((no_sanitize("undefined"))) void step(Slab& cells) const override {
        constexpr Coord last = Slab::sheets - 1;
        const auto run = code_.getCode<PatchFunction>();
        const Coord displacement = cells.next_displacement();
        for (Coord done = 0; done < cells.band_rows(); done += rows_) {
            // In this order, a patch overwrites only rows that no later one reads.
            const Coord y = displacement < 0 ? done : cells.band_rows() - rows_ - done;
            for (Coord sheet = 0; sheet < Slab::sheets; sheet += UnrolledCircuit::columns) {
                const Coord after = sheet + UnrolledCircuit::columns;
                const PatchRow row{.west = sheet > 0 ? cells.row(y, sheet - 1) : cells.row(y, last) - 1,
                                   .own = cells.row(y, sheet),
                                   .east = after <= last ? cells.row(y, after) : cells.row(y, 0) + 1,
                                   .next = cells.row(y + displacement, sheet),
                                   .bytes = cells.row_bytes()};
                run(&row);
            }
        }
        cells.displace();
    }

private:
    Coord rows_;
    Xbyak::CodeGenerator code_;
};

} // namespace

std::unique_ptr<CompiledStep> compile_step(const Circuit& circuit) {
    const Coord bytes = vector_bytes();
    if (bytes < 32)
        return nullptr;
    const Circuit smaller = with_fewer_gates(circuit);
    const Coord rows = patch_rows_for(smaller);
    UnrolledCircuit unrolled(smaller, rows);
    if (bytes == 64) {
        // The multiplexers of the circuit as it was built may fuse better than its smaller form.
        UnrolledCircuit as_built(circuit, rows);
        as_built.fuse_gates();
        unrolled.fuse_gates();
        if (as_built.nodes.size() < unrolled.nodes.size())
            unrolled = std::move(as_built);
    }
    unrolled.schedule(bytes == 64 ? 32 : 16);
    try {
        return std::make_unique<X86Step>(unrolled, rows, bytes);
    } catch (const Xbyak::Error& error) {
        if (error != Xbyak::ERR_CANT_PROTECT)
            throw;
        return nullptr;
    }
}

} // namespace betalife::life
