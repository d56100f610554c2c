#pragma once

#include "engine/rules/life/slabs/slab.hpp"
#include "engine/rules/life/slabs/unrolled_circuit.hpp"

#include <xbyak/xbyak.h>

namespace betalife::life {

/// The argument of generated code: where a patch starts in the first plane of a slab. Its own two columns are in
/// consecutive sheets.
struct PatchRow {
    const std::byte* west;
    const std::byte* own;
    const std::byte* east;
    std::byte* next;
    /// The patch is run for each vector in so many bytes of its rows.
    Coord bytes;
};

using PatchFunction = void (*)(const PatchRow*);

/// Writes a PatchFunction for AVX2 or AVX-512, which have 32 or 64 `vector_bytes`. AVX2 cannot run fused gates.
void generate_patch_function(const UnrolledCircuit& circuit, Coord vector_bytes, Xbyak::CodeGenerator& code);

} // namespace betalife::life
