#pragma once

#include "app/cli/console.hpp"
#include "app/export/provenance.hpp"
#include "app/gpu/cells/gpu_simulation.hpp"
#include "app/platform/native/gpu_choice.hpp"
#include "app/platform/native/headless_context.hpp"
#include "engine/scene/scene.hpp"

#include <optional>

namespace betalife::cli {

/// Makes simulations and worlds, and opens GL only if one of them needs it. This object must outlive them.
class Engines {
public:
    /// `gpu` is as --gpu gives it.
    explicit Engines(const std::string& gpu) {
        if (!gpu.empty())
            gpu_ = with_error_context("--gpu", [&] { return find_gpu(list_gpus(), gpu); });
    }

    /// Says, at most once, if shaders run on the CPU though nobody asked for that.
    void mention_software() {
        if (device_ && device_->software() && !gpu_ && !software_requested() && !std::exchange(mentioned_, true))
            note(fmt::format("no GPU was found, so the shaders run in software, on {}", device_->renderer()));
    }

    gl::Device& device() {
        if (device_)
            return *device_;
        context_.emplace(gpu_);
        return device_.emplace();
    }

    std::unique_ptr<Simulation> make(Engine engine) { return make_simulation(engine, device_for(engine)); }

    /// The engine that was asked for, or that made the scene; else the GPU, or the CPU if the scene is too large for a
    /// texture.
    Engine choose(std::optional<Engine> asked, const Scene& scene) {
        const Size size = scene.run.topology.edges.bounded() ? scene.run.topology.bounds.size()
                                                             : start_area(scene.run).grown(1024, 1024).size();
        if (asked || scene.run.engine || scene.run.rule->is_3d() ||
            make(Engine::gpu)->can_hold({Rect::of(size), scene.run.topology.edges}, *scene.run.rule))
            return Provenance::engine_for(scene, asked);
        note("this world is too wide or too high for the GPU, so the CPU engine runs it");
        return Engine::cpu;
    }

    /// Also warns if the scene was made with something else.
    Provenance provenance(Engine engine, const Scene& scene) {
        Provenance used = Provenance::of(engine, device_for(engine));
        if (const std::string warning = used.warning_for(scene); !warning.empty())
            note(warning);
        return used;
    }

    std::unique_ptr<World> make_world(Engine engine, const WorldState& state) {
        return make_grid_world(engine, device_for(engine), state);
    }
    WorldFactory worlds(Engine engine) {
        return [this, engine](const WorldState& state) { return make_world(engine, state); };
    }

private:
    /// Null unless the engine needs one. Where there is no GL, the error suggests the CPU engine.
    gl::Device* device_for(Engine engine) {
        try {
            return engine == Engine::gpu ? &device() : nullptr;
        } catch (const RunError& error) {
            throw RunError("{}, or use --engine cpu", error.what());
        }
    }

    std::optional<Gpu> gpu_;
    bool mentioned_ = false;
    std::optional<HeadlessContext> context_;
    std::optional<gl::Device> device_;
};

} // namespace betalife::cli
