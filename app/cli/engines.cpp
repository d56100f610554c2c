#include "app/cli/engines.hpp"

#include "engine/core/error.hpp"

namespace betalife::cli {

gl::Device& Engines::device() {
    if (device_)
        return *device_;
    context_.emplace();
    return device_.emplace();
}

std::unique_ptr<Simulation> Engines::make(Engine engine) {
    try {
        return make_simulation(engine, engine == Engine::gpu ? &device() : nullptr);
    } catch (const RunError& error) {
        throw RunError("{}, or use --engine cpu", error.what());
    }
}

} // namespace betalife::cli
