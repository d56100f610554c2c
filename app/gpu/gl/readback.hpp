#pragma once

#include "app/gpu/gl/texture.hpp"

#include <memory>

namespace betalife::gl {

/// Downloads a texture without stalling the GPU. start() queues a copy into a pixel buffer, with a fence behind it, and
/// take() waits only for that fence. So the copy overlaps whatever work is queued between the two.
class Readback {
public:
    /// Drops any download that was not taken. The texture must have four channels.
    void start(const Texture& texture);
    [[nodiscard]] bool pending() const { return fence_ != nullptr; }
    void cancel() { fence_.reset(); }

    /// `Texel` must match the texture's format in main memory. Row 0 is GL's, at the bottom.
    template <class Texel>
    Grid<Texel> take() {
        const auto mapping = map();
        const auto* texels = static_cast<const Texel*>(mapping.get());
        return Grid<Texel>::from_rows(size_, [&](Coord y) { return texels + y * size_.width; });
    }

    /// Like Texture::read_image().
    Image take_image();

private:
    struct DeleteFence {
        void operator()(GLsync fence) const { glDeleteSync(fence); }
    };

    /// Waits for the download, and gives its texels.
    std::shared_ptr<const void> map();

    BufferHandle buffer_;
    std::unique_ptr<std::remove_pointer_t<GLsync>, DeleteFence> fence_;
    Size size_;
    Coord capacity_ = 0;
};

} // namespace betalife::gl
