#include "app/ui/canvas_marks.hpp"

#include "app/ui/widgets.hpp"

namespace betalife::ui {

CanvasMarks::CanvasMarks(const Camera& camera, Rect pane) : camera_(camera), pane_(pane) {
    list_->PushClipRect(to_vec(pane.corner()), to_vec({pane.right(), pane.bottom()}));
}

ImVec2 CanvasMarks::pixel(Point corner) const {
    const Spot at = camera_.to_pixel(corner_of(corner), pane_.size());
    return to_vec(pane_.corner()) + ImVec2{static_cast<float>(at.x), static_cast<float>(at.y)};
}

void CanvasMarks::outline(Rect cells, ImU32 colour, float fill) const {
    const Rect seen = cells.clipped(camera_.visible(pane_.size()).grown(8, 8));
    if (seen.empty())
        return;
    const ImVec2 first = pixel(seen.corner());
    const ImVec2 end = pixel({seen.right(), seen.bottom()});
    list_->AddRectFilled(first, end, tint::faded(colour, fill));
    list_->AddRect(first - ImVec2{1, 1}, end + ImVec2{1, 1}, colour, 0, 0, px(1));
}

void CanvasMarks::selection(Rect cells) const {
    outline(cells, tint::cool, 0.16F);
}

void CanvasMarks::ghost(const Field& cells, Rect place) const {
    outline(place, tint::good, 0.08F);
    // A vast pattern is sampled: ImGui's lists hold only so many corners.
    constexpr double most_marks = 12'000;
    const Rect seen = place.clipped(camera_.visible(pane_.size()));
    const auto stride = static_cast<Coord>(std::ceil(std::sqrt(static_cast<double>(seen.size().area()) / most_marks)));
    for (Coord y = seen.y; y < seen.bottom(); y += stride) {
        for (Coord x = seen.x; x < seen.right(); x += stride) {
            const float value = cells.get(Point{x, y} - place.corner());
            const ImVec2 end = pixel({std::min(x + stride, seen.right()), std::min(y + stride, seen.bottom())});
            if (value > 0.02F)
                list_->AddRectFilled(pixel({x, y}), end, tint::faded(tint::good, value > 1 ? 0.35F : 0.8F * value));
        }
    }
}

void CanvasMarks::cursor(Point cell, double radius) const {
    const auto zoom = static_cast<float>(camera_.pixels_per_cell(pane_.size()));
    if (radius >= 1)
        list_->AddCircle(pixel(cell) + ImVec2{zoom / 2, zoom / 2}, static_cast<float>(radius) * zoom,
                         tint::faded(tint::cool, 0.9F), 48, px(1));
    else if (zoom >= 4)
        outline(Rect::at(cell, {1, 1}), tint::cool, 0);
}

} // namespace betalife::ui
