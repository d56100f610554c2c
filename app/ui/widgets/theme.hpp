#pragma once

#include "engine/base/embedded.hpp"
#include "engine/base/non_copyable.hpp"
#include "engine/scene/presentation/palette.hpp"

#include <imgui.h>

namespace betalife {

std::span<const EmbeddedFile> embedded_fonts();

} // namespace betalife

namespace betalife::ui {

namespace tint {

constexpr ImU32 panel = IM_COL32(20, 21, 31, 255);
constexpr ImU32 raised = IM_COL32(29, 31, 45, 255);
constexpr ImU32 well = IM_COL32(12, 13, 21, 255);
constexpr ImU32 control = IM_COL32(38, 41, 58, 255);
constexpr ImU32 hovered = IM_COL32(52, 56, 78, 255);
constexpr ImU32 rule = IM_COL32(40, 42, 58, 255);
constexpr ImU32 text = IM_COL32(228, 229, 238, 255);
constexpr ImU32 quiet = IM_COL32(146, 150, 172, 255);
constexpr ImU32 faint = IM_COL32(92, 96, 120, 255);
constexpr ImU32 accent = IM_COL32(253, 171, 71, 255);
constexpr ImU32 on_accent = IM_COL32(30, 20, 10, 255);
constexpr ImU32 cool = IM_COL32(110, 178, 250, 255);
constexpr ImU32 good = IM_COL32(116, 214, 150, 255);
constexpr ImU32 alarm = IM_COL32(250, 96, 104, 255);

constexpr ImU32 of(Colour colour) {
    return IM_COL32(colour.red, colour.green, colour.blue, 255);
}

constexpr ImU32 faded(ImU32 colour, float opacity) {
    return (colour & ~IM_COL32_A_MASK) | static_cast<ImU32>(opacity * 255) << IM_COL32_A_SHIFT;
}

} // namespace tint

enum class Face : std::uint8_t { regular, bold, small };

/// Sets the style and bakes the fonts for a display scale.
void apply_theme(float scale);

/// Converts a length from UI units, which are pixels at 100% scale, to whole pixels at the present scale.
float px(float units);

ImFont* font(Face face);

/// Selects a font for a scope.
class UsingFace : NonCopyable {
public:
    explicit UsingFace(Face face);
    ~UsingFace() { ImGui::PopFont(); }
};

} // namespace betalife::ui

// ImGui's public header does not define arithmetic on ImVec2.
inline ImVec2 operator+(ImVec2 a, ImVec2 b) {
    return {a.x + b.x, a.y + b.y};
}

inline ImVec2 operator-(ImVec2 a, ImVec2 b) {
    return {a.x - b.x, a.y - b.y};
}

inline ImVec2 operator*(ImVec2 a, float factor) {
    return {a.x * factor, a.y * factor};
}
