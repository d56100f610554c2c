#pragma once

#include "app/gl/device.hpp"
#include "app/platform/headless_context.hpp"

namespace betalife::test {

/// One context for the whole program, so that shaders are compiled once. It is never destroyed: by then the driver
/// may have been.
inline gl::Device& device() {
    static auto* const shared = (new HeadlessContext(), new gl::Device());
    return *shared;
}

} // namespace betalife::test
