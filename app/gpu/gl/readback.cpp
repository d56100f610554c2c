#include "app/gpu/gl/readback.hpp"

#include "app/gpu/gl/driver.hpp"
#include "engine/base/error.hpp"

namespace betalife::gl {

void Readback::start(const Texture& texture) {
    if (buffer_.id() == 0)
        buffer_ = BufferHandle::made_by(glGenBuffers);
    size_ = texture.size();
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.id());
    if (const Coord bytes = size_.area() * texture.texel_bytes(); std::exchange(capacity_, bytes) != bytes)
        glBufferData(GL_PIXEL_PACK_BUFFER, bytes, nullptr, pack_buffer_usage);
    texture.download(Rect::of(size_), nullptr); // with a buffer bound, the pointer is an offset into that
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    fence_.reset(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
    glFlush();
}

std::shared_ptr<const void> Readback::map() {
    const auto fence = std::move(fence_);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.id());
    std::shared_ptr<const void> contents = read_pack_buffer(fence.get(), capacity_);
    if (!contents) {
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        throw RunError("the GL driver could not deliver a picture");
    }
    const void* texels = contents.get();
    return {texels, [contents = std::move(contents)](const void*) mutable {
                contents.reset();
                glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
            }};
}

Image Readback::take_image() {
    const auto mapping = map();
    const auto* pixels = static_cast<const Pixel*>(mapping.get());
    return Image::from_rows(size_, [&](Coord y) { return pixels + (size_.height - 1 - y) * size_.width; });
}

} // namespace betalife::gl
