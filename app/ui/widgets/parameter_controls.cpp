#include "app/ui/widgets/parameter_controls.hpp"

namespace betalife::ui {
namespace {

std::optional<double> number_field(Context& context, const Parameter& parameter, double value, const Label& label,
                                   float width) {
    std::optional<double> typed;
    if (const auto words =
            text_field(label, value == infinity ? std::string(parameter.infinite) : fitted_number(value, width), width))
        context.report_errors([&] { typed = parameter.parse(*words); });
    return typed;
}

std::optional<double> choice_row(const Parameter& parameter, double value) {
    const Label label{parameter.label, parameter.help};
    const auto current = static_cast<std::size_t>(value);
    row_label(parameter.label);
    const auto chosen = parameter.choices.size() <= 3 && segments_fit(parameter.choices)
                            ? segmented(label, parameter.choices, current)
                            : dropdown(label, parameter.choices, parameter.choices[current], remaining_width());
    return chosen ? std::optional(static_cast<double>(*chosen)) : std::nullopt;
}

std::optional<double> colour_row(Context& context, const Parameter& parameter, double value) {
    row_label(parameter.label);
    std::optional<double> changed = colour_field({parameter.label, parameter.help}, static_cast<int>(value));
    ImGui::SameLine();
    const std::string name = fmt::format("{} value", parameter.label);
    if (const auto typed = text_field({name, parameter.help}, parameter.text(value), remaining_width()))
        context.report_errors([&] { changed = parameter.parse(*typed); });
    return changed;
}

} // namespace

std::optional<double> number_row(Context& context, const Parameter& parameter, double value) {
    const float field = px(parameter.whole && parameter.range.high >= 1e5 ? 84 : 66);
    const Range range = parameter.slider_range();
    row_label(parameter.label);
    const auto position = slider({parameter.label, parameter.help}, position_of(value, range, parameter.scale),
                                 remaining_width() - field - px(6));
    ImGui::SameLine(0, px(6));
    const std::string name = fmt::format("{} value", parameter.label);
    const std::string help = fmt::format("Type {}", parameter.expectation());
    const auto typed = number_field(context, parameter, value, {name, help}, field);
    const auto changed = position ? parameter.snapped(value_at(*position, range, parameter.scale)) : typed;
    return changed != value ? changed : std::nullopt;
}

void parameter_field(Context& context, ParameterId id, const Label& label, float width) {
    if (const auto typed =
            number_field(context, declaration(context.rule(), id), get_parameter(context.scene, id), label, width))
        context.command(command::SetParameter{id, *typed});
}

void parameter_row(Context& context, ParameterId id) {
    parameter_row(context, id, declaration(context.rule(), id));
}

void parameter_row(Context& context, ParameterId id, const Parameter& parameter) {
    const double value = get_parameter(context.scene, id);
    std::optional<double> changed;
    if (parameter.scale == Scale::colour)
        changed = colour_row(context, parameter, value);
    else if (parameter.scale == Scale::choice)
        changed = choice_row(parameter, value);
    else if (parameter.scale != Scale::toggle)
        changed = number_row(context, parameter, value);
    else if (checkbox({parameter.label, parameter.help}, value != 0))
        changed = 1 - value;
    if (changed)
        context.command(command::SetParameter{id, *changed});
}

} // namespace betalife::ui
