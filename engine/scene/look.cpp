#include "engine/scene/look.hpp"

#include "engine/scene/palette.hpp"

#include <algorithm>

namespace betalife {
namespace {

std::vector<std::string_view> theme_names() {
    std::vector<std::string_view> names;
    std::ranges::transform(palettes(), std::back_inserter(names), &Palette::name);
    return names;
}

} // namespace

const ParameterTable<Look>& look_parameters() {
    static const ParameterTable<Look> table{
        {&Look::theme,
         {.name = "theme",
          .label = "Theme",
          .help = "The colours from dead to alive",
          .scale = Scale::choice,
          .choices = theme_names()}},
        {&Look::grid_lines,
         {.name = "grid_lines",
          .label = "Grid lines",
          .help = "Lines between the cells, when they are large enough",
          .scale = Scale::toggle}},
        {&Look::reduce_flashing,
         {.name = "reduce_flashing",
          .label = "Reduce flashing",
          .help = "Blends frames when the picture would flash more than three times a second",
          .scale = Scale::toggle}},
    };
    return table;
}

} // namespace betalife
