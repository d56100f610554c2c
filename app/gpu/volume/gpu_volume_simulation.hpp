#pragma once

#include "app/gpu/gl/device.hpp"
#include "engine/worlds/volume/volume_simulation.hpp"

namespace betalife {

/// The GPU engine for volumes. It steps the cells in fragment shaders, from one VolumeTexture into a second, and swaps
/// the two (ping-pong). The rule's ShaderRecipe says which shaders.
std::unique_ptr<VolumeSimulation> make_gpu_volume_simulation(gl::Device& device);

} // namespace betalife
