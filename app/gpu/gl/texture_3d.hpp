#pragma once

#include "app/gpu/gl/texture.hpp"
#include "engine/base/error.hpp"
#include "engine/cells/volume/geometry3.hpp"

namespace betalife::gl {

/// A 3D texture, which is uploaded whole or drawn a layer at a time. In the second case its layers form a ring buffer:
/// sampling wraps round along z.
class Texture3D {
public:
    Texture3D() = default;
    /// Throws RunError if the GPU has no room for it.
    Texture3D(Size size, Coord layers, Filter filter, TexelFormat format = r8)
        : texture_(TextureHandle::made_by(glGenTextures)), framebuffer_(FramebufferHandle::made_by(glGenFramebuffers)),
          size_(size), layers_(layers), format_(format) {
        bind(0);
        set_sampling(GL_TEXTURE_3D, filter);
        glTexImage3D(GL_TEXTURE_3D, 0, static_cast<GLint>(format.stored), to_gl(size.width), to_gl(size.height),
                     to_gl(layers), 0, format.layout, format.type, nullptr);
        if (glGetError() != GL_NO_ERROR)
            throw RunError("the GPU has no room for {} layers of {} cells; try less depth", layers, size_text(size));
    }

    /// Replaces all texels, and makes the texture anew if it has another size or format. Sampling then clamps along z.
    void assign(Size3 size, TexelFormat format, Filter filter, const void* texels) {
        if (size != Size3::of(size_, layers_) || format != format_) {
            *this = Texture3D(size.plane(), size.depth, filter, format);
            glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE);
        }
        bind(0);
        glTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, 0, to_gl(size.width), to_gl(size.height), to_gl(size.depth),
                        format.layout, format.type, texels);
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Coord layers() const { return layers_; }

    void bind(int unit) const {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_3D, texture_.id());
    }

    /// Directs later draws to this layer, modulo the number of layers.
    void draw_into(Coord layer) const {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture_.id(), 0,
                                  to_gl(floor_mod(layer, layers_)));
        glViewport(0, 0, to_gl(size_.width), to_gl(size_.height));
    }

    void clear(Coord layer) const {
        draw_into(layer);
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT);
    }

private:
    TextureHandle texture_;
    FramebufferHandle framebuffer_;
    Size size_;
    Coord layers_ = 0;
    TexelFormat format_;
};

} // namespace betalife::gl
