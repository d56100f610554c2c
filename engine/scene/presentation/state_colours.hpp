#pragma once

#include "engine/rules/rule.hpp"
#include "engine/scene/presentation/look.hpp"

// What becomes of a rule's StateStyles under a Look.
namespace betalife {

struct ShownState {
    Colour colour;
    /// In the 3D views, from 0 to 1.
    double height = 0;

    friend bool operator==(const ShownState&, const ShownState&) = default;
};

/// One for each state; or none if the rule has no styles, so that its cells are shades of the palette.
std::vector<ShownState> shown_states(const Look& look, const Rule& rule);

/// The colour of a state under any discrete rule.
Colour colour_of_state(const Look& look, const Rule& rule, int state);

/// The look as it is drawn. If the rule gives state 0 a colour, that replaces the theme.
Look look_under(Look look, const Rule& rule);

/// Whether a parameter of the look does anything under this rule.
bool look_parameter_applies(std::string_view name, const Rule& rule);

} // namespace betalife
