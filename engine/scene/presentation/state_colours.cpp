#include "engine/scene/presentation/state_colours.hpp"

namespace betalife {
namespace {

constexpr Colour black{0, 0, 0};
constexpr Colour white{255, 255, 255};

Colour mixed(Colour from, Colour to, double along) {
    const auto channel = [&](double a, double b) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(a, b, along)));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

/// A rule that leaves the background open was coloured for a dark one. On a light one, what stood out must still do so.
Colour for_light_background(Colour colour, Colour background) {
    const double luminance = colour.luminance();
    return luminance < 0.1 ? mixed(colour, background, 0.75) : mixed(colour, black, 0.75 * luminance);
}

double lightness_of(Colour colour) {
    return std::cbrt(colour.luminance());
}

} // namespace

Look look_under(Look look, const Rule& rule) {
    const StateStyles* styles = rule.state_styles();
    const std::optional<int> background = styles != nullptr ? styles->states.front().colour : std::nullopt;
    if (!background || look.state_colours != Look::from_rule)
        return look;
    const Colour ink = Colour::of(*background).luminance() > 0.3 ? black : white;
    look.customise();
    look.polarity = Look::as_theme;
    look.dead_colour = *background;
    look.middle_colour = mixed(Colour::of(*background), ink, 0.5).rgb();
    look.live_colour = ink.rgb();
    return look;
}

std::vector<ShownState> shown_states(const Look& look, const Rule& rule) {
    const StateStyles* styles = rule.state_styles();
    if (styles == nullptr)
        return {};
    const Palette palette = look_under(look, rule).palette();
    const Colour background = palette.at(0);
    std::vector<ShownState> states = {{background}};
    double most_contrast = 1e-3;
    for (const StateStyle& style : std::span(styles->states).subspan(1)) {
        const double place =
            static_cast<double>(states.size() - 1) / std::max(2.0, static_cast<double>(styles->states.size() - 2));
        Colour colour = palette.at(style.height ? std::lerp(0.15, 1.0, *style.height) : std::lerp(1.0, 0.3, place));
        if (style.colour && look.state_colours == Look::from_rule)
            colour = palette.light() && !styles->states.front().colour
                         ? for_light_background(Colour::of(*style.colour), background)
                         : Colour::of(*style.colour);
        states.push_back({colour, std::abs(lightness_of(colour) - lightness_of(background))});
        most_contrast = std::max(most_contrast, states.back().height);
    }
    // Unless the rule says otherwise, what stands out most stands tallest.
    for (std::size_t state = 1; state < states.size(); ++state)
        states[state].height = styles->states[state].height.value_or(
            std::lerp(0.25, 1.0, std::pow(states[state].height / most_contrast, 2)));
    return states;
}

Colour colour_of_state(const Look& look, const Rule& rule, int state) {
    const std::vector<ShownState> states = shown_states(look, rule);
    return states.empty() ? look.palette().at(rule.cells().shade(static_cast<float>(state))) : states.at(state).colour;
}

bool look_parameter_applies(std::string_view name, const Rule& rule) {
    const StateStyles* styles = rule.state_styles();
    if (name == "state_colours" || name == "icons")
        return styles != nullptr && (name == "state_colours" || styles->has_icons());
    return rule.cells().continuous() || !name.starts_with("value_");
}

} // namespace betalife
