#pragma once

#include "app/ui/widgets/theme.hpp"
#include "engine/scene/commands.hpp"
#include "engine/views/view_geometry.hpp"

namespace betalife::ui {

/// Draws the editing tools' marks over one pane of the picture, in any view.
class CanvasMarks {
public:
    CanvasMarks(const Scene& scene, Topology topology, Rect pane);

    ~CanvasMarks() { list_->PopClipRect(); }

    void selection(Rect cells) const;
    /// The plane of a volume that the tools work on.
    void slice(Rect bounds) const;
    /// Cells that are about to be pasted.
    void ghost(const Snapshot& cells, PasteMode mode) const;
    /// A straight stroke that is about to be made.
    void line(Point from, Point to, bool erasing) const;
    /// Lines of equal shade, as on a relief map. `corner` is where the shades lie in the world.
    void contours(const ValueGrid& shades, Point corner) const;
    void cursor(Point cell, double radius, double rise) const;

private:
    /// Makes these points of the world the draw list's path. False, with no path, if one is behind the camera.
    [[nodiscard]] bool trace(std::span<const Place> points, double rise = 0) const;
    void fill(Rect cells, ImU32 colour) const;
    void outline(Rect cells, ImU32 colour, float opacity) const;
    /// Writes just above the cells, or as near to that as the pane allows.
    void label(Rect cells, std::string_view words, ImU32 colour) const;

    std::unique_ptr<ViewGeometry> geometry_;
    Rect pane_;
    View view_;
    ImDrawList* list_ = ImGui::GetBackgroundDrawList();
};

} // namespace betalife::ui
