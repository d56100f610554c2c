#pragma once

#include "engine/base/non_copyable.hpp"

#include <opengl.hpp>

#include <utility>

namespace betalife::gl {

/// Owns one GL object. `Delete` is the GL function that deletes it, such as glDeleteTextures or glDeleteProgram.
template <auto& Delete>
class Handle {
public:
    Handle() = default;
    explicit Handle(GLuint id) : id_(id) {}
    Handle(Handle&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }
    ~Handle() {
        if (id_ == 0)
            return;
        if constexpr (requires { Delete(id_); })
            Delete(id_);
        else
            Delete(1, &id_);
    }

    /// Calls a function such as glGenTextures for one object.
    template <class Generate>
    static Handle made_by(Generate generate) {
        GLuint id = 0;
        generate(1, &id);
        return Handle(id);
    }

    [[nodiscard]] GLuint id() const { return id_; }

private:
    GLuint id_ = 0;
};

using TextureHandle = Handle<glDeleteTextures>;
using FramebufferHandle = Handle<glDeleteFramebuffers>;
using BufferHandle = Handle<glDeleteBuffers>;
using VertexArrayHandle = Handle<glDeleteVertexArrays>;
using ShaderHandle = Handle<glDeleteShader>;
using ProgramHandle = Handle<glDeleteProgram>;

/// Enables a GL capability, such as GL_BLEND, for a scope. All other code assumes that capabilities are disabled.
class Enabled : NonCopyable {
public:
    explicit Enabled(GLenum capability) : capability_(capability) { glEnable(capability); }
    ~Enabled() { glDisable(capability_); }

private:
    GLenum capability_;
};

} // namespace betalife::gl
