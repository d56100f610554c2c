#include "app/ui/widgets/parameter_controls.hpp"
#include "engine/scene/dimensions.hpp"
#include "engine/scene/presentation/state_colours.hpp"

namespace betalife::ui {
namespace {

void theme_swatches(Context& context, ParameterId id) {
    constexpr int columns = 5;
    const float width = std::floor(shared_width(columns, px(6)));
    const UsingFace face(Face::small);
    for (int index = 0; index <= std::ssize(palettes()); ++index) {
        Look look = context.look();
        look.theme = index;
        const Palette& palette = look.palette();
        if (index % columns != 0)
            ImGui::SameLine(0, px(6));
        if (hit_area({palette.name(), palette.name() == "beacon"
                                          ? "Blue to yellow, which the common kinds of colour blindness leave intact"
                                          : "Use these colours"},
                     {width, px(38)}))
            context.command(command::SetParameter{id, static_cast<double>(index)});
        const ImVec2 corner = ImGui::GetItemRectMin();
        ImDrawList* list = ImGui::GetWindowDrawList();
        constexpr int pieces = 12;
        for (int piece = 0; piece < pieces; ++piece) {
            const ImU32 left = tint::of(palette.at(1.0 * piece / pieces));
            const ImU32 right = tint::of(palette.at((piece + 1.0) / pieces));
            list->AddRectFilledMultiColor(corner + ImVec2{width * static_cast<float>(piece) / pieces, 0},
                                          corner + ImVec2{width * static_cast<float>(piece + 1) / pieces, px(20)}, left,
                                          right, right, left);
        }
        const bool chosen = index == context.look().theme;
        const ImU32 ink = chosen ? tint::accent : (ImGui::IsItemHovered() ? tint::text : tint::quiet);
        list->AddRect(corner - ImVec2{1, 1}, corner + ImVec2{width + 1, px(20) + 1}, chosen ? tint::accent : tint::rule,
                      px(3), 0, px(2));
        draw_text(corner + ImVec2{width / 2, px(23)}, {0.5F, 0}, ink, palette.name());
    }
}

void theme_row(Context& context, ParameterId id) {
    if (look_under(context.look(), context.rule()) == context.look())
        theme_swatches(context, id);
    else
        paragraph("This rule brings all its own colours. To choose a theme, set State colours to theme.");
}

/// Hexagons, the last shape, are offered only where they belong.
void shape_row(Context& context, ParameterId id) {
    Parameter shapes = declaration(context.rule(), id);
    if (!context.rule().traits().hexagonal && context.look().cell_shape != Look::hexagon)
        shapes.choices.pop_back();
    parameter_row(context, id, shapes);
}

} // namespace

void look_panel(Context& context) {
    for (const ParameterId id : parameter_ids(context.rule())) {
        const Parameter& parameter = declaration(context.rule(), id);
        if (id.group != Group::look || !suits_dimensions(context.rule(), context.view(), parameter.name))
            continue;
        if (parameter.name == "theme")
            theme_row(context, id);
        else if (parameter.name == "cell_shape")
            shape_row(context, id);
        else if (context.look().uses(parameter) && look_parameter_applies(parameter.name, context.rule()))
            parameter_row(context, id);
    }
}

} // namespace betalife::ui
