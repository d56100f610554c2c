#pragma once

#include "app/gl/device.hpp"
#include "engine/scene/look.hpp"

namespace betalife {

/// Spreads the light of cells over their surroundings, alike at any resolution. On a light theme it is a shadow.
class Glow {
public:
    explicit Glow(gl::Device& device) : device_(device) {}

    void apply(const gl::Texture& picture, const Look& look);

private:
    void blur(const gl::Texture& from, const gl::Texture& to, Spot stride);

    gl::Device& device_;
    gl::Texture light_;
    gl::Texture half_blurred_;
};

} // namespace betalife
