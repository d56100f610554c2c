#pragma once

#include "app/gpu/gl/texture.hpp"

#include <functional>
#include <memory>
#include <string>

// All that OpenGL 3.3 and WebGL2 do differently. native/driver.cpp and web/driver.cpp each implement it, and the rest
// of the program uses only the calls that both have.
namespace betalife::gl {

/// The lines that every shader begins with.
std::string shader_preamble();
std::string renderer_name();

/// Waits until the GPU has done all that it was given.
void finish();

/// False on many phones, where a texture of 32-bit floats can only be sampled at its nearest texel.
bool filters_32_bit_floats();

/// glReadPixels, for any of our formats.
void read_pixels(Rect area, TexelFormat format, void* texels);
/// The contents of the bound pixel pack buffer, once the fence has been passed; null if the driver fails. Keep the
/// buffer bound for as long as the result lives.
std::shared_ptr<const void> read_pack_buffer(GLsync fence, Coord bytes);

/// In this scope, what is drawn or cleared into an sRGB texture is linear light: it is blended as such, and encoded as
/// it is stored. Outside it, a Device stores a shader's output as it is. Clear an sRGB texture to a colour only inside
/// it.
class LinearLight : NonCopyable {
public:
    LinearLight();
    ~LinearLight();
};

/// Draws into sRGB textures and shows them, for one context. WebGL2 cannot switch the conversion to and from sRGB off,
/// so there this undoes it with shaders of its own.
class SrgbAccess {
public:
    virtual ~SrgbAccess() = default;

    /// Binds `target`, or a stand-in of its size, and calls `draw`, which must stay within `area`.
    virtual void draw_into(const Texture& target, Rect area, const std::function<void()>& draw) = 0;
    /// Copies the stored values of a whole picture to `area` of a framebuffer, scaling if need be. y counts from the
    /// bottom.
    virtual void show(const Texture& picture, GLuint framebuffer, Rect area) = 0;
};

/// `fill` runs the current program on the whole viewport.
std::unique_ptr<SrgbAccess> make_srgb_access(std::function<void()> fill);

} // namespace betalife::gl
