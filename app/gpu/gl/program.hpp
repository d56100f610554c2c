#pragma once

#include "app/gpu/gl/texture.hpp"
#include "engine/cells/volume/geometry3.hpp"

#include <array>
#include <string>

namespace betalife::gl {

using Vec3 = std::array<double, 3>;
using Vec4 = std::array<double, 4>;

/// A linked shader program. set() sets a uniform by name, and needs the program to be in use. It silently ignores a
/// name that the shader lacks, because compilers drop unused uniforms.
class Program {
public:
    /// Throws RunError with the compiler's log.
    Program(std::string_view name, const std::string& vertex_source, const std::string& fragment_source);

    void use() const { glUseProgram(program_.id()); }

    void set(const char* name, int value) const { glUniform1i(location(name), value); }
    void set(const char* name, double value) const { glUniform1f(location(name), static_cast<float>(value)); }
    void set(const char* name, Point value) const { glUniform2i(location(name), to_gl(value.x), to_gl(value.y)); }
    void set(const char* name, Size value) const { set(name, Point{value.width, value.height}); }
    void set(const char* name, Point3 value) const {
        glUniform3i(location(name), to_gl(value.x), to_gl(value.y), to_gl(value.z));
    }
    void set(const char* name, Vec2 value) const;
    void set(const char* name, const Vec3& value) const;
    void set(const char* name, const Vec4& value) const;
    void set(const char* name, const Texture& texture, int unit) const;

private:
    [[nodiscard]] GLint location(const char* name) const { return glGetUniformLocation(program_.id(), name); }

    ProgramHandle program_;
};

} // namespace betalife::gl
