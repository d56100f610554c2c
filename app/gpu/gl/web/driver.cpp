#include "app/gpu/gl/driver.hpp"

#include <emscripten/html5_webgl.h>
#include <webgl/webgl2.h>

#include <fmt/core.h>
#include <map>

namespace betalife::gl {
namespace {

bool has_extension(const char* name) {
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), name);
}

} // namespace

// GLSL ES has no default precision for most types.
std::string shader_preamble() {
    std::string lines = glsl_version;
    for (const char* type :
         {"float", "int", "sampler2D", "sampler3D", "sampler2DArray", "usampler2D", "usampler3D", "usampler2DArray"})
        lines += fmt::format("\nprecision highp {};", type);
    return lines;
}

std::string renderer_name() {
    constexpr GLenum unmasked_renderer = 0x9246;
    return reinterpret_cast<const char*>(
        glGetString(has_extension("WEBGL_debug_renderer_info") ? unmasked_renderer : GL_RENDERER));
}

// Browsers make glFinish() return at once, but they cannot do so with a read.
void finish() {
    // One texture for each context, kept for good: Emscripten never reuses a GL name, so its tables grow with each new
    // one.
    static auto& markers = *new std::map<EMSCRIPTEN_WEBGL_CONTEXT_HANDLE, Texture>;
    const Texture& marker =
        markers.try_emplace(emscripten_webgl_get_current_context(), Size{1, 1}, rgba8).first->second;
    marker.clear();
    Pixel pixel;
    marker.download(Rect::of(marker.size()), &pixel);
}

bool filters_32_bit_floats() {
    return has_extension("OES_texture_float_linear");
}

// WebGL2 promises to read only all four channels.
void read_pixels(Rect area, TexelFormat format, void* texels) {
    const auto read = [&](GLenum layout, void* into) {
        glReadPixels(to_gl(area.x), to_gl(area.y), to_gl(area.width), to_gl(area.height), layout, format.type, into);
    };
    if (format.layout != GL_RED) {
        read(format.layout, texels);
        return;
    }
    const Coord channel_bytes = format.type == GL_FLOAT ? 4 : 1;
    std::vector<char> wide(4 * channel_bytes * area.size().area());
    read(GL_RGBA, wide.data());
    for (Coord texel = 0; texel < area.size().area(); ++texel)
        std::copy_n(&wide[4 * channel_bytes * texel], channel_bytes,
                    static_cast<char*>(texels) + channel_bytes * texel);
}

// A page cannot wait for a fence, and cannot map a buffer. The copy does the waiting.
std::shared_ptr<const void> read_pack_buffer(GLsync /*fence*/, Coord bytes) {
    const auto contents = std::make_shared<std::vector<char>>(bytes);
    emscripten_glGetBufferSubData(GL_PIXEL_PACK_BUFFER, 0, static_cast<GLsizeiptr>(bytes), contents->data());
    return {contents, contents->data()};
}

} // namespace betalife::gl
