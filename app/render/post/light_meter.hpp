#pragma once

#include "app/gpu/gl/device.hpp"
#include "app/gpu/gl/readback.hpp"
#include "app/render/post/strobe_detector.hpp"
#include "engine/run/frame.hpp"

namespace betalife {

/// Measures pictures for a StrobeDetector.
class LightMeter {
public:
    explicit LightMeter(gl::Device& device) : device_(device) {}

    LightReading measure(const gl::Texture& picture, Latency latency);
    /// Makes the next reading that picture's own, whatever the latency.
    void reset() {
        readback_.cancel();
        parts_ = {};
    }

private:
    gl::Device& device_;
    gl::Texture meter_;
    gl::Readback readback_;
    /// The latest download of meter_.
    Grid<std::array<float, 4>> parts_;
};

} // namespace betalife
