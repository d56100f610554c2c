#pragma once

#include "app/ui/shell/context.hpp"
#include "app/ui/widgets/widgets.hpp"

namespace betalife::ui {

/// A row for any declared parameter: a slider with a field, a checkbox, or a choice.
void parameter_row(Context& context, ParameterId id);
/// The same, shown as `parameter` says, which may offer less than the declaration.
void parameter_row(Context& context, ParameterId id, const Parameter& parameter);

/// A field in which the parameter's value can be typed.
void parameter_field(Context& context, ParameterId id, const Label& label, float width);

/// A row with a slider and a field for a number that is not part of the scene; gives its new value.
std::optional<double> number_row(Context& context, const Parameter& parameter, double value);

} // namespace betalife::ui
