#pragma once

#include "app/gpu/cells/gpu_simulation.hpp"
#include "app/platform/native/headless_context.hpp"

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

inline std::unique_ptr<World> gpu_world(const WorldState& state) {
    return std::make_unique<GridWorld>(on_gpu(), state);
}

} // namespace betalife::test
