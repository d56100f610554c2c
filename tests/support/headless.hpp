#pragma once

#include "app/platform/headless_context.hpp"
#include "app/sim/gpu_simulation.hpp"

namespace betalife::test {

/// One context for the whole program, so that shaders are compiled once. It is never destroyed: by then the driver
/// may have been.
inline gl::Device& device() {
    static auto* const shared = (new HeadlessContext(), new gl::Device());
    return *shared;
}

inline std::unique_ptr<Simulation> on_gpu() {
    return std::make_unique<GpuSimulation>(device());
}

} // namespace betalife::test
