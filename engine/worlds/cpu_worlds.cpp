#include "engine/worlds/cpu_worlds.hpp"

#include "engine/worlds/hybrid_world.hpp"
#include "engine/worlds/volume/volume_world.hpp"

namespace betalife {

static std::unique_ptr<World> make_world_with_threads(const WorldState& state, int threads) {
    if (state.rule->is_3d())
        return std::make_unique<VolumeWorld>(make_cpu_volume_simulation(threads), state);
    return std::make_unique<GridWorld>(make_cpu_simulation(threads), state);
}

std::unique_ptr<World> make_cpu_world(const WorldState& state) {
    return make_world_with_threads(state, 0);
}

std::unique_ptr<World> make_single_thread_world(const WorldState& state) {
    return make_world_with_threads(state, 1);
}

std::unique_ptr<World> make_reference_world(const WorldState& state) {
    if (state.rule->is_3d())
        return std::make_unique<VolumeWorld>(make_reference_volume_simulation(), state);
    return std::make_unique<GridWorld>(make_reference_simulation(), state);
}

std::unique_ptr<World> make_hybrid_world(const WorldState& state) {
    if (state.rule->is_3d())
        return make_cpu_world(state);
    return std::make_unique<HybridWorld>([] { return make_cpu_simulation(); }, state);
}

} // namespace betalife
