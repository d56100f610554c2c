#include "app/ui/canvas/canvas_marks.hpp"

#include "app/ui/widgets/widgets.hpp"
#include "engine/cells/line.hpp"

#include <numbers>

namespace betalife::ui {
namespace {

std::array<Place, 4> corners_of(Rect cells) {
    return {Place::of(cells.corner()), Place::of({cells.right(), cells.y}), Place::of({cells.right(), cells.bottom()}),
            Place::of({cells.x, cells.bottom()})};
}

/// Marching squares: where a contour crosses the sides of the square from `first` on. Each pair of points is a line.
std::vector<Vec2> crossings(const ValueGrid& shades, Point first, Coord side, float level) {
    const std::array<Point, 4> corners = {first, first + Point{side, 0}, first + Point{side, side},
                                          first + Point{0, side}};
    std::vector<Vec2> points;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Point from = corners[index];
        const Point to = corners[(index + 1) % corners.size()];
        if (const float a = shades(from.x, from.y), b = shades(to.x, to.y); (a < level) != (b < level))
            points.push_back(corner_of(from) + corner_of(to - from) * ((level - a) / (b - a)) + Vec2{0.5, 0.5});
    }
    return points;
}

} // namespace

CanvasMarks::CanvasMarks(const Scene& scene, Topology topology, Rect pane)
    : geometry_(view_geometry(scene.presentation, topology, pane.size(), scene.run.depth)), pane_(pane),
      view_(scene.presentation.view) {
    list_->PushClipRect(to_vec(pane.corner()), to_vec({pane.right(), pane.bottom()}));
}

bool CanvasMarks::trace(std::span<const Place> points, double rise) const {
    for (const Place point : points) {
        const std::optional<Vec2> pixel = geometry_->project(point, rise);
        if (!pixel) {
            list_->PathClear();
            return false;
        }
        list_->PathLineTo(to_vec(pane_.corner()) + ImVec2{static_cast<float>(pixel->x), static_cast<float>(pixel->y)});
    }
    return true;
}

void CanvasMarks::fill(Rect cells, ImU32 colour) const {
    // Smoothed edges would double the corners, and show seams between cells.
    const ImDrawListFlags flags = std::exchange(list_->Flags, list_->Flags & ~ImDrawListFlags_AntiAliasedFill);
    if (trace(corners_of(cells)))
        list_->PathFillConvex(colour);
    list_->Flags = flags;
}

void CanvasMarks::outline(Rect cells, ImU32 colour, float opacity) const {
    const Rect seen = cells.clipped(geometry_->cells().grown(8, 8));
    if (seen.empty())
        return;
    if (!view_.solid())
        fill(seen, tint::faded(colour, opacity));
    if (trace(outline_of(seen, view_)))
        list_->PathStroke(colour, ImDrawFlags_Closed, px(1));
}

void CanvasMarks::label(Rect cells, std::string_view words, ImU32 colour) const {
    const Rect seen = cells.clipped(geometry_->cells());
    const std::optional<Vec2> pixel = seen.empty() ? std::nullopt : geometry_->project(Place::of(seen.corner()), 0);
    if (!pixel)
        return;
    const UsingFace face(Face::small);
    const ImVec2 padding{px(5), px(1)};
    const ImVec2 size = text_size(words) + padding * 2;
    const ImVec2 room = to_vec({pane_.width, pane_.height}) - size;
    const ImVec2 corner =
        to_vec(pane_.corner()) +
        ImVec2{std::round(std::max(0.0F, std::min(static_cast<float>(pixel->x), room.x))),
               std::round(std::max(0.0F, std::min(static_cast<float>(pixel->y) - size.y - px(3), room.y)))};
    list_->AddRectFilled(corner, corner + size, tint::faded(tint::well, 0.85F), px(4));
    list_->AddText(corner + padding, colour, std::string(words).c_str());
}

void CanvasMarks::line(Point from, Point to, bool erasing) const {
    constexpr Coord most_marks = 4000;
    const ImU32 colour = erasing ? tint::alarm : tint::good;
    const Rect box = Rect::at(from, {1, 1}).joined(Rect::at(to, {1, 1}));
    if (box.width <= most_marks && box.height <= most_marks) {
        for (const Point cell : line_of_cells(from, to))
            fill(Rect::at(cell, {1, 1}), tint::faded(colour, 0.7F));
    }
    if (trace(std::array{Place::of(from) + Vec2{0.5, 0.5}, Place::of(to) + Vec2{0.5, 0.5}}))
        list_->PathStroke(colour, 0, px(1));
    label(box, size_text(box.size()), colour);
}

void CanvasMarks::selection(Rect cells) const {
    outline(cells, tint::cool, 0.16F);
    label(cells, area_text(cells), tint::cool);
}

void CanvasMarks::slice(Rect bounds) const {
    fill(bounds, tint::faded(tint::cool, 0.07F));
    outline(bounds, tint::faded(tint::cool, 0.7F), 0);
}

void CanvasMarks::ghost(const Snapshot& cells, PasteMode mode) const {
    outline(cells.area(), tint::good, 0.08F);
    label(cells.area(),
          mode == PasteMode::either
              ? area_text(cells.area())
              : fmt::format("{}, {}", area_text(cells.area()), paste_mode_names.at(static_cast<std::size_t>(mode))),
          tint::good);
    // A vast pattern is sampled: ImGui's lists hold only so many corners.
    constexpr double most_marks = 12'000;
    const Rect seen = cells.area().clipped(geometry_->cells());
    const auto stride = static_cast<Coord>(
        std::ceil(std::sqrt(static_cast<double>(seen.width) * static_cast<double>(seen.height) / most_marks)));
    if (stride > 64) // samples so far apart would show nothing of a pattern
        return;
    for (Coord y = seen.y; y < seen.bottom(); y += stride) {
        for (Coord x = seen.x; x < seen.right(); x += stride) {
            if (const float value = cells.at({x, y}); value > 0.02F)
                fill(Rect{x, y, stride, stride}.clipped(seen),
                     tint::faded(tint::good, value > 1 ? 0.35F : 0.8F * value));
        }
    }
}

void CanvasMarks::contours(const ValueGrid& shades, Point corner) const {
    constexpr double most_samples = 40'000;
    constexpr int most_lines = 6000;
    const Rect seen = Rect::at(corner, shades.size()).clipped(geometry_->cells().grown(2, 2)).moved(-corner);
    const auto side = static_cast<Coord>(std::sqrt(static_cast<double>(seen.size().area()) / most_samples)) + 1;
    int lines = 0;
    for (const float level : {0.5F, 0.1F, 0.9F}) {
        for (Coord y = round_up(seen.y, side); y + side < seen.bottom() && lines < most_lines; y += side) {
            for (Coord x = round_up(seen.x, side); x + side < seen.right(); x += side) {
                const std::vector<Vec2> points = crossings(shades, {x, y}, side, level);
                for (std::size_t index = 0; index + 1 < points.size(); index += 2, ++lines) {
                    if (trace(std::array{Place::of(corner) + points[index], Place::of(corner) + points[index + 1]}))
                        list_->PathStroke(tint::faded(tint::cool, level == 0.5F ? 1 : 0.6F), 0,
                                          px(level == 0.5F ? 3 : 1));
                }
            }
        }
    }
}

void CanvasMarks::cursor(Point cell, double radius, double rise) const {
    std::array<Place, 48> rim;
    for (std::size_t index = 0; index < rim.size(); ++index) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(index) / rim.size();
        rim[index] = Place::of(cell) + Vec2{0.5 + radius * std::cos(angle), 0.5 + radius * std::sin(angle)};
    }
    if (radius >= 1 ? trace(rim, rise) : trace(corners_of(Rect::at(cell, {1, 1})), rise))
        list_->PathStroke(tint::cool, ImDrawFlags_Closed, px(1));
}

} // namespace betalife::ui
