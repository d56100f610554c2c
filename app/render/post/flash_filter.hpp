#pragma once

#include "app/gpu/gl/device.hpp"
#include "app/gpu/gl/readback.hpp"
#include "app/render/post/flash_guard.hpp"
#include "engine/run/frame.hpp"

namespace betalife {

/// The GPU's part of flash reduction: measures each frame for a FlashGuard, and blends the frame with earlier ones by
/// the weight that the guard returns.
class FlashFilter {
public:
    explicit FlashFilter(gl::Device& device) : device_(device) {}

    /// Blends `picture` in place if it would flash. `previous` is the frame that was last shown.
    void apply(const gl::Texture& picture, const gl::Texture& previous, Seconds time, Latency latency);
    [[nodiscard]] bool calm() const { return guard_.calm(); }
    void reset() {
        guard_ = {};
        readback_.cancel();
        parts_ = {};
    }
    [[nodiscard]] bool active() const { return guard_.active(); }

private:
    FlashGuard::Reading measure(const gl::Texture& picture, Latency latency);
    void copy(const gl::Texture& from, const gl::Texture& to, double opacity);

    gl::Device& device_;
    FlashGuard guard_;
    gl::Texture meter_;
    gl::Readback readback_;
    /// The latest download of meter_.
    Grid<std::array<float, 4>> parts_;
    /// The running blend. It is in floats, because eight bits would round a small weight's change to nothing.
    gl::Texture blend_;
};

} // namespace betalife
