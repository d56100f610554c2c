#pragma once

#include "app/platform/native/headless_context.hpp"

#include <string_view>

namespace betalife {

/// Finds a GPU by its number in `gpus`, counted from 1, by part of its name, or as "software". Throws InputError, with
/// the list, if there is none such.
Gpu find_gpu(const std::vector<Gpu>& gpus, std::string_view wanted);

/// Asks the window system to put windows on this GPU. No GL call can choose one there, so this sets the environment
/// variables that Mesa and NVIDIA's driver read. Call it before the window opens, and check the renderer afterwards.
void prefer_for_windows(const Gpu& gpu);

/// True if the environment asks Mesa for its software renderer.
bool software_requested();

} // namespace betalife
