#pragma once

#include "app/gpu/gl/device.hpp"

namespace betalife {

/// Blends each frame into the ones before it, in linear light, by the weights that a FlashGuard gives.
class FrameBlender {
public:
    explicit FrameBlender(gl::Device& device) : device_(device) {}

    /// Changes `picture` in place, unless its weight is 1. `previous` is the frame that was last shown.
    void apply(const gl::Texture& picture, const gl::Texture& previous, double weight) {
        const bool was_blending = std::exchange(blending_, weight < 1);
        if (!blending_)
            return;
        const gl::LinearLight linear_light;
        if (blend_.ensure(picture.size(), gl::rgba16f) || !was_blending)
            copy(previous, blend_);
        {
            const gl::Enabled blending(GL_BLEND);
            glBlendColor(0, 0, 0, static_cast<float>(weight));
            glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
            copy(picture, blend_);
        }
        copy(blend_, picture);
    }

private:
    void copy(const gl::Texture& from, const gl::Texture& to) {
        device_.use("post/copy.frag").set("u_picture", from, 0);
        device_.fill(to);
    }

    gl::Device& device_;
    bool blending_ = false;
    /// The running blend. It is in floats, because eight bits would round a small weight's change to nothing.
    gl::Texture blend_;
};

} // namespace betalife
