#pragma once

#include "app/gpu/gl/device.hpp"
#include "engine/scene/file/scene_spec.hpp"

namespace betalife::cli {

/// Draws a known world with these parameters, and returns what is wrong with the picture, or nothing. There is no
/// reference renderer, so it checks what must hold on any driver: a live cell is brighter than a dead one at the pixels
/// where the view's geometry puts them, and both engines' cells give the same picture.
std::string check_view(gl::Device& device, const std::vector<SceneSpec::Setting>& settings);

} // namespace betalife::cli
