#include "app/gpu/gl/device.hpp"

namespace betalife::gl {
namespace {

bool in_linear_light = false;

/// Draws what must not be converted into a plain 8-bit texture, and copies the area there and back. Both copies are
/// exact.
class StandInAccess final : public SrgbAccess {
public:
    explicit StandInAccess(std::function<void()> fill) : fill_(std::move(fill)) {}

    void draw_into(const Texture& target, Rect area, const std::function<void()>& draw) override {
        if (in_linear_light || target.format() != srgb8) {
            target.draw_into();
            draw();
            return;
        }
        GLint program = 0;
        glGetIntegerv(GL_CURRENT_PROGRAM, &program);
        make_stand_in(target.size());
        copy(encode_, target, stand_in_, area);
        glUseProgram(program);
        draw();
        copy(decode_, stand_in_, target, area);
        glUseProgram(program);
    }

    void show(const Texture& picture, GLuint framebuffer, Rect area) override {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(to_gl(area.x), to_gl(area.y), to_gl(area.width), to_gl(area.height));
        show_.use();
        show_.set("u_picture", picture, 0);
        show_.set("u_corner", corner_of(area.corner()));
        show_.set("u_size", corner_of({area.width, area.height}));
        set_sampling(GL_TEXTURE_2D, Filter::linear);
        fill_();
        set_sampling(GL_TEXTURE_2D, Filter::nearest);
    }

private:
    /// No other shader reads this many textures, so the caller's stay bound.
    static constexpr int spare_unit = 15;

    void make_stand_in(Size size) {
        if (stand_in_.size() == size)
            return;
        GLint bound = 0; // making a texture uses unit 0
        glActiveTexture(GL_TEXTURE0);
        glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
        stand_in_ = Texture(size, rgba8);
        glBindTexture(GL_TEXTURE_2D, bound);
    }

    void copy(const Program& program, const Texture& from, const Texture& to, Rect area) const {
        const bool blending = glIsEnabled(GL_BLEND) == GL_TRUE;
        glDisable(GL_BLEND);
        const Enabled scissor(GL_SCISSOR_TEST);
        glScissor(to_gl(area.x), to_gl(area.y), to_gl(area.width), to_gl(area.height));
        to.draw_into();
        program.use();
        program.set("u_picture", from, spare_unit);
        fill_();
        if (blending)
            glEnable(GL_BLEND);
    }

    std::function<void()> fill_;
    Program encode_ = compile_shader("post/srgb.frag");
    Program decode_ = compile_shader("post/srgb.frag", "#define DECODE\n");
    Program show_ = compile_shader("post/srgb.frag", "#define SCALED\n");
    Texture stand_in_;
};

} // namespace

LinearLight::LinearLight() {
    in_linear_light = true;
}

LinearLight::~LinearLight() {
    in_linear_light = false;
}

std::unique_ptr<SrgbAccess> make_srgb_access(std::function<void()> fill) {
    return std::make_unique<StandInAccess>(std::move(fill));
}

} // namespace betalife::gl
