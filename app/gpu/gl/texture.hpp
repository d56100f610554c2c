#pragma once

#include "app/gpu/gl/handle.hpp"
#include "engine/cells/image.hpp"

namespace betalife::gl {

/// GL's internal format for a texture, and the format and type of its texels in main memory.
struct TexelFormat {
    GLenum stored = 0;
    GLenum layout = 0;
    GLenum type = 0;

    friend bool operator==(TexelFormat, TexelFormat) = default;
};

/// Its rows must be a multiple of four texels long.
constexpr TexelFormat r8{GL_R8, GL_RED, GL_UNSIGNED_BYTE};
constexpr TexelFormat r16f{GL_R16F, GL_RED, GL_FLOAT};
constexpr TexelFormat r32f{GL_R32F, GL_RED, GL_FLOAT};
constexpr TexelFormat rgba8{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
constexpr TexelFormat srgb8{GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE};
constexpr TexelFormat rgba16f{GL_RGBA16F, GL_RGBA, GL_FLOAT};
constexpr TexelFormat rgba32f{GL_RGBA32F, GL_RGBA, GL_FLOAT};
constexpr TexelFormat rgba32ui{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT};

enum class Filter : std::uint8_t { nearest, linear };

/// A texture that can be drawn into. It starts as zeros. With layers it is an array texture, and a shader writes one
/// output to each layer.
class Texture {
public:
    Texture() = default;
    /// Throws RunError if the GPU has no room for it.
    Texture(Size size, TexelFormat format, Filter filter = Filter::nearest, int layers = 0);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] TexelFormat format() const { return format_; }
    [[nodiscard]] GLuint id() const { return texture_.id(); }
    /// The size of one texel in main memory.
    [[nodiscard]] Coord texel_bytes() const {
        return (format_.layout == GL_RED ? 1 : 4) * (format_.type == GL_UNSIGNED_BYTE ? 1 : 4);
    }
    /// The size of one texel, in texture coordinates.
    [[nodiscard]] Vec2 texel_size() const {
        return {1 / static_cast<double>(size_.width), 1 / static_cast<double>(size_.height)};
    }
    /// Converts an area whose y counts from the top to GL's convention, in which y counts from the bottom.
    [[nodiscard]] Rect from_top(Rect area) const {
        return {area.x, size_.height - area.bottom(), area.width, area.height};
    }

    /// Recreates the texture, cleared, if its size or format differs from these. Returns true if it did.
    bool ensure(Size size, TexelFormat format, Filter filter = Filter::nearest);
    void bind(int unit) const;
    /// Makes sampling wrap round at the sides, instead of clamping.
    void repeat() const;
    /// Binds the texture's framebuffer, and sets the viewport to all of it.
    void draw_into() const;
    void clear() const;

    void upload(Rect area, const void* texels, int layer = 0) const;
    void download(Rect area, void* texels, int layer = 0) const;
    /// Downloads an 8-bit texture, flipping GL's bottom-up rows so that row 0 is on top.
    [[nodiscard]] Image read_image() const;
    [[nodiscard]] GLuint framebuffer() const { return framebuffer_.id(); }

private:
    [[nodiscard]] GLenum target() const { return layers_ > 0 ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D; }

    TextureHandle texture_;
    FramebufferHandle framebuffer_;
    Size size_;
    TexelFormat format_;
    int layers_ = 0;
};

/// Gives the bound texture this filter and no mipmaps, and clamps it along s and t.
void set_sampling(GLenum target, Filter filter);

/// Narrows a size or position that is known to fit a GLint.
constexpr GLint to_gl(Coord value) {
    return static_cast<GLint>(value);
}

} // namespace betalife::gl
