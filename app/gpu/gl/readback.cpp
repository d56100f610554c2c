#include "app/gpu/gl/readback.hpp"

#include "engine/base/error.hpp"

namespace betalife::gl {

void Readback::start(const Texture& texture) {
    if (buffer_.id() == 0)
        buffer_ = BufferHandle::made_by(glGenBuffers);
    size_ = texture.size();
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.id());
    if (const Coord bytes = size_.area() * texture.texel_bytes(); std::exchange(capacity_, bytes) != bytes)
        glBufferData(GL_PIXEL_PACK_BUFFER, bytes, nullptr, GL_STREAM_READ);
    texture.download(Rect::of(size_), nullptr); // with a buffer bound, the pointer is an offset into that
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    fence_.reset(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
    glFlush();
}

Readback::Mapping Readback::map() {
    constexpr GLuint64 second = 1'000'000'000;
    GLenum result = GL_TIMEOUT_EXPIRED;
    while (result == GL_TIMEOUT_EXPIRED)
        result = glClientWaitSync(fence_.get(), GL_SYNC_FLUSH_COMMANDS_BIT, second);
    fence_.reset();
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.id());
    Mapping mapping(result == GL_WAIT_FAILED ? nullptr
                                             : glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, capacity_, GL_MAP_READ_BIT));
    if (!mapping) {
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        throw RunError("the GL driver could not deliver a picture");
    }
    return mapping;
}

void Readback::Unmap::operator()(const void* /*texels*/) const {
    glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

Image Readback::take_image() {
    const Mapping mapping = map();
    const auto* pixels = static_cast<const Pixel*>(mapping.get());
    return Image::from_rows(size_, [&](Coord y) { return pixels + (size_.height - 1 - y) * size_.width; });
}

} // namespace betalife::gl
