#pragma once

#include <GLES3/gl3.h>

namespace betalife::gl {

constexpr const char* glsl_version = "#version 300 es";
/// With GL_STREAM_READ, Chromium makes a copy ahead of time, and warns whenever a page has not waited for it.
constexpr GLenum pack_buffer_usage = GL_STREAM_COPY;

} // namespace betalife::gl
