#include "app/gpu/gl/driver.hpp"

#include "engine/base/error.hpp"

namespace betalife::gl {
namespace {

class DirectAccess final : public SrgbAccess {
public:
    void draw_into(const Texture& target, Rect /*area*/, const std::function<void()>& draw) override {
        target.draw_into();
        draw();
    }

    void show(const Texture& picture, GLuint framebuffer, Rect area) override {
        const Size size = picture.size();
        glBindFramebuffer(GL_READ_FRAMEBUFFER, picture.framebuffer());
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
        glBlitFramebuffer(0, 0, to_gl(size.width), to_gl(size.height), to_gl(area.x), to_gl(area.y),
                          to_gl(area.right()), to_gl(area.bottom()), GL_COLOR_BUFFER_BIT,
                          area.size() == size ? GL_NEAREST : GL_LINEAR);
    }
};

} // namespace

void load_functions(GLADloadfunc find_function) {
    // Loaded only once: the addresses serve every context, and another thread may be calling through them.
    static const int version = gladLoadGL(find_function);
    if (version < GLAD_MAKE_VERSION(3, 3))
        throw RunError("OpenGL 3.3 is needed, and this driver has {}.{}", GLAD_VERSION_MAJOR(version),
                       GLAD_VERSION_MINOR(version));
}

std::string shader_preamble() {
    return glsl_version;
}

std::string renderer_name() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

void finish() {
    glFinish();
}

bool filters_32_bit_floats() {
    return true;
}

void read_pixels(Rect area, TexelFormat format, void* texels) {
    glReadPixels(to_gl(area.x), to_gl(area.y), to_gl(area.width), to_gl(area.height), format.layout, format.type,
                 texels);
}

std::shared_ptr<const void> read_pack_buffer(GLsync fence, Coord bytes) {
    constexpr GLuint64 second = 1'000'000'000;
    GLenum result = GL_TIMEOUT_EXPIRED;
    while (result == GL_TIMEOUT_EXPIRED)
        result = glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, second);
    const void* mapping =
        result == GL_WAIT_FAILED ? nullptr : glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, bytes, GL_MAP_READ_BIT);
    if (mapping == nullptr)
        return nullptr;
    return {mapping, [](const void*) { glUnmapBuffer(GL_PIXEL_PACK_BUFFER); }};
}

LinearLight::LinearLight() {
    glEnable(GL_FRAMEBUFFER_SRGB);
}

LinearLight::~LinearLight() {
    glDisable(GL_FRAMEBUFFER_SRGB);
}

std::unique_ptr<SrgbAccess> make_srgb_access(std::function<void()> /*fill*/) { // NOLINT(*-unnecessary-value-param)
    return std::make_unique<DirectAccess>();
}

} // namespace betalife::gl
