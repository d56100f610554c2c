#pragma once

#include "app/gl/device.hpp"

namespace betalife {

/// A label in the bottom left corner of a pane, drawn into the picture so that exports have it too.
class Caption {
public:
    explicit Caption(gl::Device& device) : device_(device) {}

    void draw(const std::string& text, const gl::Texture& picture, Rect pane);

private:
    gl::Device& device_;
    std::string text_;
    gl::Texture label_;
};

} // namespace betalife
