#include "engine/rules/life/slabs/compiled_step.hpp"

namespace betalife::life {

// Only x86 has a code generator. Elsewhere, all worlds run in tiles.
std::unique_ptr<CompiledStep> compile_step(const Circuit& /*circuit*/) {
    return nullptr;
}

} // namespace betalife::life
