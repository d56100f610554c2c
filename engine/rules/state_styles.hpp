#pragma once

#include "engine/cells/image.hpp"

#include <optional>
#include <string>

namespace betalife {

struct StateStyle {
    /// Empty if the rule gives none.
    std::string name;
    /// As 0xRRGGBB. Without one, the theme chooses.
    std::optional<int> colour;
    /// How tall the state stands in the 3D views, from 0 to 1. Without one, that follows its colour.
    std::optional<double> height;
    /// What the state looks like from close by. The icons of one rule are all squares of one size, or all empty.
    Image icon;
};

/// How a rule wants its states to be shown.
struct StateStyles {
    /// One for each state, from 0 on.
    std::vector<StateStyle> states;
    /// If false, only the alpha of an icon counts, and it takes its state's colour.
    bool icons_have_colours = false;
    /// What could not be read of a rule file's styles; such a fault does not keep a rule from running.
    std::string warning;

    [[nodiscard]] bool has_icons() const { return !states.back().icon.size().empty(); }
};

} // namespace betalife
