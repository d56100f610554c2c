#pragma once

#include "app/ui/theme.hpp"
#include "engine/core/field.hpp"
#include "engine/scene/camera.hpp"

namespace betalife::ui {

/// Draws the editing tools' marks over one pane of the picture.
class CanvasMarks {
public:
    CanvasMarks(const Camera& camera, Rect pane);
    CanvasMarks(const CanvasMarks&) = delete;
    CanvasMarks& operator=(const CanvasMarks&) = delete;
    ~CanvasMarks() { list_->PopClipRect(); }

    void selection(Rect cells) const;
    void ghost(const Field& cells, Rect place) const;
    void cursor(Point cell, double radius) const;

private:
    [[nodiscard]] ImVec2 pixel(Point corner) const;
    void outline(Rect cells, ImU32 colour, float fill) const;

    Camera camera_;
    Rect pane_;
    ImDrawList* list_ = ImGui::GetBackgroundDrawList();
};

} // namespace betalife::ui
