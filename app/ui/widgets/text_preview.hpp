#pragma once

#include "app/gpu/gl/texture.hpp"
#include "app/render/text/typesetter.hpp"

#include <map>
#include <optional>

namespace betalife::ui {

/// Shows text as the picture will have it. ImGui's own fonts have only some scripts, and it lays text out only from
/// left to right.
class TextPreview {
public:
    /// Draws the text as an item, followed by a warning about any letters that no font has.
    void draw(std::string_view words, const std::string& font, float width);

private:
    std::string key_;
    std::string missing_;
    gl::Texture texture_;
};

/// Draws short texts in any script, keeping a texture for each.
class TextImages {
public:
    /// Call it once in each frame, before draw().
    void trim();
    /// Draws the first line of `words` from the middle of its left side, cut off at `width`.
    void draw(std::string_view words, Point left, Coord width, std::uint32_t colour);

private:
    std::map<std::string, gl::Texture> textures_;
};

/// A drop-down list of the system's fonts. Returns the name that the user has just chosen; an empty one means the usual
/// font.
std::optional<std::string> font_dropdown(std::string_view name, const std::string& current, float width);

} // namespace betalife::ui
