#pragma once

#include <functional>
#include <memory>
#include <string>

namespace betalife {

/// One of the machine's GL renderers.
struct Gpu {
    /// Its place among EGL's devices.
    std::size_t device = 0;
    std::string renderer;
    std::string vendor;
    /// Such as /dev/dri/card1; empty for a software renderer.
    std::string device_file;
};

/// The renderer's name without the driver's version, which changes with each update.
inline std::string lasting_name(const Gpu& gpu) {
    return gpu.renderer.substr(0, gpu.renderer.rfind(" ("));
}

/// Called on another thread, this makes a GL context current there for as long as its result lives.
using ContextSource = std::function<std::shared_ptr<void>()>;

} // namespace betalife
