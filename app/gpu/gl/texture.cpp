#include "app/gpu/gl/texture.hpp"

#include "app/gpu/gl/driver.hpp"
#include "engine/base/error.hpp"

#include <array>

namespace betalife::gl {

Texture::Texture(Size size, TexelFormat format, Filter filter, int layers)
    : texture_(TextureHandle::made_by(glGenTextures)), framebuffer_(FramebufferHandle::made_by(glGenFramebuffers)),
      size_(size), format_(format), layers_(layers) {
    bind(0);
    set_sampling(target(),
                 filter == Filter::linear && format == rgba32f && !filters_32_bit_floats() ? Filter::nearest : filter);

    const auto stored = static_cast<GLint>(format.stored);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    if (layers > 0) {
        glTexImage3D(target(), 0, stored, to_gl(size.width), to_gl(size.height), layers, 0, format.layout, format.type,
                     nullptr);
        std::vector<GLenum> outputs;
        for (int layer = 0; layer < layers; ++layer) {
            outputs.push_back(GL_COLOR_ATTACHMENT0 + layer);
            glFramebufferTextureLayer(GL_FRAMEBUFFER, outputs.back(), id(), 0, layer);
        }
        glDrawBuffers(layers, outputs.data());
    } else {
        glTexImage2D(target(), 0, stored, to_gl(size.width), to_gl(size.height), 0, format.layout, format.type,
                     nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, target(), id(), 0);
    }
    const bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    if (complete)
        clear();
    if (const GLenum error = glGetError(); error != GL_NO_ERROR || !complete) {
        throw RunError("the GPU {} a texture of {} (GL error {:#x}); try a smaller size",
                       error == GL_OUT_OF_MEMORY ? "has no memory left for" : "refused", size_text(size), error);
    }
}

bool Texture::ensure(Size size, TexelFormat format, Filter filter) {
    if (size == size_ && format == format_)
        return false;
    *this = Texture(size, format, filter);
    return true;
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target(), id());
}

void set_sampling(GLenum target, Filter filter) {
    const GLint sampling = filter == Filter::linear ? GL_LINEAR : GL_NEAREST;
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, sampling);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, sampling);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, 0);
}

void Texture::repeat() const {
    bind(0);
    glTexParameteri(target(), GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(target(), GL_TEXTURE_WRAP_T, GL_REPEAT);
}

void Texture::draw_into() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glViewport(0, 0, to_gl(size_.width), to_gl(size_.height));
}

void Texture::clear() const {
    draw_into();
    for (int output = 0; output < std::max(layers_, 1); ++output) {
        if (format_.layout == GL_RGBA_INTEGER)
            glClearBufferuiv(GL_COLOR, output, std::array<GLuint, 4>{}.data());
        else
            glClearBufferfv(GL_COLOR, output, std::array<GLfloat, 4>{}.data());
    }
}

void Texture::upload(Rect area, const void* texels, int layer) const {
    bind(0);
    if (layers_ > 0) {
        glTexSubImage3D(target(), 0, to_gl(area.x), to_gl(area.y), layer, to_gl(area.width), to_gl(area.height), 1,
                        format_.layout, format_.type, texels);
    } else {
        glTexSubImage2D(target(), 0, to_gl(area.x), to_gl(area.y), to_gl(area.width), to_gl(area.height),
                        format_.layout, format_.type, texels);
    }
}

void Texture::download(Rect area, void* texels, int layer) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
    glReadBuffer(GL_COLOR_ATTACHMENT0 + layer);
    read_pixels(area, format_, texels);
}

Image Texture::read_image() const {
    Image image(size_);
    download(Rect::of(size_), image.values().data());
    for (Coord y = 0; y < image.height() / 2; ++y)
        std::ranges::swap_ranges(image.row(y), image.row(image.height() - 1 - y));
    return image;
}

} // namespace betalife::gl
