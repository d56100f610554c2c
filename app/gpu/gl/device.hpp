#pragma once

#include "app/gpu/gl/driver.hpp"
#include "app/gpu/gl/program.hpp"
#include "engine/base/embedded.hpp"

#include <functional>
#include <map>

namespace betalife {

/// Everything under shaders/.
std::span<const EmbeddedFile> embedded_shaders();

} // namespace betalife

namespace betalife::gl {

/// True for the name of a renderer that runs shaders on the CPU.
inline bool is_software(std::string_view renderer) {
    return renderer.find("llvmpipe") != std::string_view::npos || renderer.starts_with("softpipe") ||
           renderer.find("SwiftShader") != std::string_view::npos;
}

/// Rewrites a fragment shader's assembled source before it is compiled. Tests use it to inject faults.
using SourceFilter = std::function<std::string(std::string)>;

/// Compiles one of embedded_shaders(), as Device::use() does the first time.
Program compile_shader(std::string_view file, std::string_view defines = "", std::string_view generated = "",
                       const SourceFilter& filter = {});

/// The current GL context's limits, shader cache and draw calls. A Window or a HeadlessContext makes the context; the
/// Device and every other GL object must be used on that thread, and destroyed before the context is.
///
/// All of betalife's own drawing, both stepping and rendering, runs a fragment shader over rectangles of a texture:
///
///     const gl::Program& program = device.use("post/blur.frag");
///     program.set("u_picture", source, 0);
///     device.fill(target);
///
/// Shaders are compiled into the binary from shaders/, and all share common/fill.vert. use() adds the #version line and
/// the caller's #defines, and expands each #include by plain substitution, with no include guards. Each combination of
/// file, defines and generated code is compiled once and cached, so a value that changes often belongs in a uniform.
///
/// No GL state is saved or restored: set every uniform and bind every texture before each fill(). Creating or uploading
/// a Texture rebinds texture unit 0, so do that first. GL errors are found only by check() and when a texture is made.
class Device : NonCopyable {
public:
    explicit Device(SourceFilter filter = {});

    /// Such as "llvmpipe (LLVM 15.0.6, 256 bits)".
    [[nodiscard]] const std::string& renderer() const { return renderer_; }
    /// True if shaders run on the CPU, where fragments are costly and downloads are cheap.
    [[nodiscard]] bool software() const { return is_software(renderer_); }
    [[nodiscard]] Size max_texture() const { return max_texture_; }
    /// How many layers one shader can write: at least 8 with OpenGL, and at least 4 with WebGL2.
    [[nodiscard]] int max_outputs() const { return max_outputs_; }

    /// Makes a fragment shader's program current, compiling it on first use. `defines` goes at its top, and `generated`
    /// where it includes "generated". The reference is valid until the next call.
    const Program& use(std::string_view file, std::string_view defines = "", std::string_view generated = "");

    /// Says about how many texture fetches the current program makes for each texel, if that is more than the usual 64.
    void set_cost(Coord fetches) { cost_ = std::max(fetches, usual_cost); }
    /// Changes how many fetches one draw may make. Larger fills are split, since a driver resets a GPU that does not
    /// finish a draw in time: Intel's after 640 ms. Software GL has no such watchdog, and starts without a limit.
    void limit_draws(Coord fetches) { work_per_draw_ = fetches; }

    /// Runs the current program on every texel of `target`, or only on those of the given areas.
    void fill(const Texture& target) const;
    void fill(const Texture& target, Rect area) const;
    void fill(const Texture& target, std::span<const Rect> areas) const;
    /// Runs the current program on the whole viewport of the bound framebuffer.
    void fill() const;
    /// Copies a whole sRGB picture to `area` of a framebuffer, scaling if need be. y counts from the bottom.
    void show(const Texture& picture, GLuint framebuffer, Rect area) const { srgb_->show(picture, framebuffer, area); }

    /// Throws RunError if GL has reported an error since the last check.
    static void check();

private:
    struct Triangles {
        Triangles();
        void set(std::span<const std::array<float, 2>> corners) const;

        VertexArrayHandle vertex_array;
        BufferHandle buffer;
    };

    struct Cached {
        Program program;
        std::uint64_t last_use;
    };

    static constexpr Coord usual_cost = 64;

    [[nodiscard]] Coord texels_per_draw() const { return work_per_draw_ / cost_; }

    SourceFilter filter_;
    std::string renderer_;
    std::unique_ptr<SrgbAccess> srgb_;
    Size max_texture_;
    GLint max_outputs_ = 0;
    Triangles full_screen_;
    Triangles areas_;
    std::map<std::string, Cached> programs_;
    std::uint64_t uses_ = 0;
    Coord cost_ = usual_cost;
    /// About a fifth of a second on a slow integrated GPU.
    Coord work_per_draw_ = Coord{1} << 28;
};

} // namespace betalife::gl
