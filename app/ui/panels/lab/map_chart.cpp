#include "app/render/sheets/phase_diagram.hpp"
#include "app/ui/shell/context.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "engine/rules/registry.hpp"

namespace betalife::ui {
namespace {

/// Where a map's points lie on the screen.
struct MapArea {
    const PhaseMap& map;
    ImVec2 top_left;
    ImVec2 bottom_right;

    /// From fractions of the width and height, counted from the bottom left.
    [[nodiscard]] ImVec2 at(double x, double y) const {
        return {std::round(std::lerp(top_left.x, bottom_right.x, static_cast<float>(x))),
                std::round(std::lerp(bottom_right.y, top_left.y, static_cast<float>(y)))};
    }
    /// The top left and bottom right corners of some points.
    [[nodiscard]] std::pair<ImVec2, ImVec2> corners(Rect points) const {
        const Vec2 all = corner_of({map.points.width(), map.points.height()});
        const Vec2 first = corner_of(points.corner());
        const Vec2 end = corner_of({points.right(), points.bottom()});
        return {at(first.x / all.x, end.y / all.y), at(end.x / all.x, first.y / all.y)};
    }
    [[nodiscard]] Point point_at(ImVec2 place) const {
        return {static_cast<Coord>(map.axes[0].index_at((place.x - top_left.x) / (bottom_right.x - top_left.x))),
                static_cast<Coord>(map.axes[1].index_at((bottom_right.y - place.y) / (bottom_right.y - top_left.y)))};
    }
};

ImU32 chart_colour(const PhaseMap::Result& result, float opacity = 1) {
    const Pixel colour = phase_colour(result);
    return tint::faded(IM_COL32(colour.red, colour.green, colour.blue, 255), opacity);
}

/// A point that has not been run shows, faintly, the nearest of the coarser ones that has.
void draw_points(const MapArea& area) {
    const PhaseMap& map = area.map;
    ImDrawList* list = ImGui::GetWindowDrawList();
    list->AddRectFilled(area.top_left, area.bottom_right, tint::well);
    for (Coord y = 0; y < map.points.height(); ++y) {
        for (Coord x = 0; x < map.points.width(); ++x) {
            Coord spacing = 1;
            while (spacing < 16 && !map.points(x - x % spacing, y - y % spacing))
                spacing *= 2;
            const auto [from, to] = area.corners({x, y, 1, 1});
            if (const std::optional<PhaseMap::Result>& result = map.points(x - x % spacing, y - y % spacing))
                list->AddRectFilled(from, to, chart_colour(*result, spacing == 1 ? 1 : 0.55F));
        }
    }
}

void draw_axes(const MapArea& area) {
    const UsingFace face(Face::small);
    const auto& [across, up] = area.map.axes;
    for (const double tick : across.ticks(6))
        draw_text(area.at(across.position(tick), 0) + ImVec2{0, px(3)}, {0.5F, 0}, tint::quiet,
                  fmt::format("{:g}", tick));
    for (const double tick : up.ticks(6))
        draw_text(area.at(0, up.position(tick)) - ImVec2{px(4), 0}, {1, 0.5F}, tint::quiet, fmt::format("{:g}", tick));
    draw_text(area.at(0.5, 0) + ImVec2{0, px(18)}, {0.5F, 0}, tint::text, across.label);
    draw_text(area.at(0, 1) - ImVec2{0, px(4)}, {0, 1}, tint::text, up.label);
}

/// A ring where the open rule lies, if that is on the map.
void draw_present_place(const MapArea& area, const Rule& rule) {
    const auto position = [&](const PhaseMap::Axis& axis) {
        return axis.position(rule.value(parameter_index(rule, axis.name)));
    };
    const Vec2 place{position(area.map.axes[0]), position(area.map.axes[1])};
    if (!area.map.passes_through(rule) || !(place.x >= 0 && place.x <= 1 && place.y >= 0 && place.y <= 1))
        return;
    ImGui::GetWindowDrawList()->AddCircle(area.at(place.x, place.y), px(6), tint::well, 0, px(4));
    ImGui::GetWindowDrawList()->AddCircle(area.at(place.x, place.y), px(6), tint::text, 0, px(2));
}

void draw_legend() {
    const UsingFace face(Face::small);
    const float right = ImGui::GetCursorScreenPos().x + remaining_width();
    for (std::size_t kind = 0; kind < behaviours.size(); ++kind) {
        const BehaviourTraits& traits = behaviours.at(kind);
        const ImVec2 size{text_size(traits.name).x + px(14), px(14)};
        if (kind > 0 && ImGui::GetItemRectMax().x + px(10) + size.x <= right)
            ImGui::SameLine(0, px(10));
        hit_area({traits.name, as_sentence(traits.meaning)}, size);
        const ImVec2 corner = ImGui::GetItemRectMin();
        ImGui::GetWindowDrawList()->AddRectFilled(corner + ImVec2{0, px(2)}, corner + ImVec2{px(10), px(12)},
                                                  chart_colour({Outcome{static_cast<Behaviour>(kind)}}), px(2));
        draw_text(corner + ImVec2{px(14), px(7)}, {0, 0.5F}, tint::quiet, traits.name);
    }
}

} // namespace

void MapChart::preview(const Context& context, const PhaseMap& map, Point point) {
    const std::optional<PhaseMap::Result>& result = map.points(point.x, point.y);
    // It lies beside the chart, which it would otherwise hide.
    ImGui::SetNextWindowPos({ImGui::GetItemRectMax().x + px(40), ImGui::GetItemRectMin().y});
    ImGui::BeginTooltip();
    if (result && result->picture) {
        const Image picture = point_picture(*result->picture, context.look().palette());
        picture_.ensure(picture.size(), gl::rgba8);
        picture_.upload(Rect::of(picture.size()), picture.values().data());
        const float zoom = px(192) / static_cast<float>(std::max(picture.width(), picture.height()));
        ImGui::Image(to_image(picture_.id()), to_vec({picture.width(), picture.height()}) * zoom);
    }
    text(fmt::format("{} {:g}, {} {:g}", map.axes[0].label, map.axes[0].values[point.x], map.axes[1].label,
                     map.axes[1].values[point.y]));
    if (const std::optional<Outcome> outcome = result ? result->outcome : std::nullopt; outcome && result)
        text(fmt::format("{}{}", traits_of(outcome->behaviour).name,
                         result->agreement < 1 ? fmt::format(", for {:.0f}% of the seeds", 100 * result->agreement)
                                               : ""),
             tint::quiet);
    else
        text(result ? "not allowed together" : "not run yet", tint::quiet);
    ImGui::EndTooltip();
}

void MapChart::draw(Context& context, const PhaseMap& map, const Rule& rule) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float side = remaining_width() - px(42);
    const MapArea area{map, corner + ImVec2{px(36), px(18)}, corner + ImVec2{px(36) + side, px(18) + side}};
    ImGui::SetCursorScreenPos(area.top_left);
    hit_area({"Phase diagram"}, {side, side});
    draw_points(area);
    draw_axes(area);
    if (rule.beta_map() == context.rule().beta_map())
        draw_present_place(area, context.rule());

    const Point pointed = area.point_at(ImGui::GetIO().MousePos);
    pressed_ = ImGui::IsItemActivated() ? pointed : pressed_;
    const bool held = ImGui::IsItemActive() || ImGui::IsItemDeactivated();
    const Rect box = Rect::at(pointed, {1, 1}).joined(Rect::at(held ? pressed_ : pointed, {1, 1}));
    if (const auto [from, to] = area.corners(box); ImGui::IsItemActive() || ImGui::IsItemHovered())
        ImGui::GetWindowDrawList()->AddRect(from, to, tint::text, 0, 0, px(1));
    // A hand that slips by one point still means a click.
    if (ImGui::IsItemDeactivated() && std::max(box.width, box.height) > 2)
        context.emit(action::RefineMap{box});
    else if (ImGui::IsItemDeactivated())
        context.report_errors([&] { context.emit(action::TryRule{rule_at(rule, map, pointed)}); });
    else if (ImGui::IsItemHovered() && !ImGui::IsItemActive())
        preview(context, map, pointed);
    ImGui::SetCursorScreenPos({corner.x, area.bottom_right.y + px(38)});
    draw_legend();
}

} // namespace betalife::ui
