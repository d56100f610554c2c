#pragma once

#include "app/gpu/gl/texture.hpp"
#include "engine/base/error.hpp"

namespace betalife::gl {

/// A 3D texture, drawn a layer at a time. Its layers form a ring buffer: sampling wraps round along z.
class Volume {
public:
    Volume() = default;
    /// Throws RunError if the GPU has no room for it.
    Volume(Size size, Coord layers, Filter filter, TexelFormat format = r8)
        : texture_(TextureHandle::made_by(glGenTextures)), framebuffer_(FramebufferHandle::made_by(glGenFramebuffers)),
          size_(size), layers_(layers) {
        bind(0);
        set_sampling(GL_TEXTURE_3D, filter);
        glTexImage3D(GL_TEXTURE_3D, 0, static_cast<GLint>(format.stored), to_gl(size.width), to_gl(size.height),
                     to_gl(layers), 0, format.layout, format.type, nullptr);
        if (glGetError() != GL_NO_ERROR)
            throw RunError("the GPU has no room for {} generations of {} cells; try less depth", layers,
                           size_text(size));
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
};

} // namespace betalife::gl
