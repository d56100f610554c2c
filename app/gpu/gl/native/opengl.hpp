#pragma once

#include <glad/gl.h>

namespace betalife::gl {

constexpr const char* glsl_version = "#version 330 core";
constexpr GLenum pack_buffer_usage = GL_STREAM_READ;

/// Loads GL's functions for the context that was just made current. Throws RunError if it is older than 3.3.
void load_functions(GLADloadfunc find_function);

} // namespace betalife::gl
