#pragma once

#include "engine/worlds/world.hpp"

// Factories for worlds that need no GPU. Each makes a flat world or a volume, as the state's rule asks.
namespace betalife {

/// On the fast CPU engine, with a thread for each core.
std::unique_ptr<World> make_cpu_world(const WorldState& state);
/// The same with no threads, for work beside the main run.
std::unique_ptr<World> make_single_thread_world(const WorldState& state);
std::unique_ptr<World> make_reference_world(const WorldState& state);
/// On the fast CPU engine, or on HashLife.
std::unique_ptr<World> make_hybrid_world(const WorldState& state);

} // namespace betalife
