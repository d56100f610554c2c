#pragma once

#include "app/gpu/gl/device.hpp"
#include "engine/scene/scene.hpp"
#include "engine/worlds/grid/simulation.hpp"

namespace betalife {

/// What computes a run. Under a continuous rule, a film repeats exactly only with the same engine and renderer.
struct Provenance {
    /// Goes up whenever the CPU engine rounds a continuous rule differently, so that older films get the warning.
    static constexpr int cpu_revision = 2;

    Engine engine = Engine::gpu;
    std::string renderer;

    /// The engine is the one that was `asked` for, or else the one that the scene was made with. HashLife runs
    /// nothing that is rounded, and so does not count.
    static Engine engine_for(const Scene& scene, std::optional<Engine> asked) {
        return asked && asked != Engine::hashlife ? *asked : scene.run.engine.value_or(Engine::gpu);
    }

    /// Only the GPU engine needs the device.
    static Provenance of(Engine engine, const gl::Device* device) {
        if (engine == Engine::gpu)
            return {engine, device->renderer()};
        if (engine == Engine::cpu)
            return {engine, fmt::format("the CPU with {}, revision {}", simd_name(), cpu_revision)};
        return {engine, "the reference engine"};
    }

    void record_in(Scene& scene) const {
        scene.run.engine = engine;
        scene.run.origin.renderer = renderer;
    }

    /// Empty unless the scene was made with something else.
    [[nodiscard]] std::string warning_for(const Scene& scene) const {
        const std::string& made_with = scene.run.origin.renderer;
        if (made_with.empty() || made_with == renderer)
            return "";
        return fmt::format(
            "it was made on {}, and now runs on {}; they may round differently, and then a melted run will part "
            "from the original",
            in_quotes(made_with), in_quotes(renderer));
    }
};

} // namespace betalife
