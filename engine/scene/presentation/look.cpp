#include "engine/scene/presentation/look.hpp"

#include "engine/base/text.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace betalife {
namespace {

std::vector<std::string_view> theme_names() {
    std::vector<std::string_view> names = names_of(palettes(), &Palette::name);
    names.emplace_back("custom");
    return names;
}

} // namespace

const Palette& Look::palette() const {
    if (!custom_colours())
        return palettes()[theme];
    thread_local std::array<Colour, 3> stops;
    thread_local std::optional<Palette> custom;
    const std::array wanted = {Colour::of(dead_colour), Colour::of(middle_colour), Colour::of(live_colour)};
    if (custom && stops == wanted)
        return *custom;
    stops = wanted;
    return custom.emplace("custom", wanted);
}

void Look::customise() {
    if (custom_colours())
        return;
    const auto rgb_at = [this](double value) {
        const Colour colour = palette().at(value);
        return colour.red << 16 | colour.green << 8 | colour.blue;
    };
    dead_colour = rgb_at(0);
    middle_colour = rgb_at(0.5);
    live_colour = rgb_at(1);
    theme = static_cast<int>(palettes().size());
}

const ParameterTable<Look>& look_parameters() {
    const Parameter colour{.scale = Scale::colour, .range = {0, 0xFFFFFF}};
    static const ParameterTable<Look> table{
        parameter(&Look::theme, "theme", "Theme", "The colours from dead to alive", {.choices = theme_names()}),
        parameter(&Look::dead_colour, "dead_colour", "Dead", "The custom theme's colour for 0", colour),
        parameter(&Look::middle_colour, "middle_colour", "Between", "The custom theme's colour on the way", colour),
        parameter(&Look::live_colour, "live_colour", "Alive", "The custom theme's colour for 1", colour),
        parameter(&Look::cell_shape, "cell_shape", "Cells", "Squares, dots, or a smooth surface through the values",
                  {.choices = {"square", "round", "smooth"}}),
        parameter(&Look::colouring, "colouring", "Colouring", "By value alone, or dimmer the longer a cell has lived",
                  {.choices = {"plain", "age"}}),
        parameter(&Look::trails, "trails", "Trails", "For how many generations a dead cell lingers",
                  {.range = {0, 1000}, .slider = {0, 100}}),
        parameter(&Look::glow, "glow", "Glow", "Light that spreads from bright cells"),
        parameter(&Look::cross_fade, "cross_fade", "Cross-fade",
                  "Blends each generation into the next, so that slow runs look fluid"),
        parameter(&Look::grid_lines, "grid_lines", "Grid lines", "Lines between the cells, when they are large enough"),
        parameter(&Look::follow, "follow", "Follow the cells", "The camera keeps all live cells in view"),
        parameter(&Look::reduce_flashing, "reduce_flashing", "Reduce flashing",
                  "Blends frames when the picture would flash more than three times a second"),
        parameter(&Look::show_generation, "show_generation", "Show the generation", "A counter in the picture"),
        parameter(&Look::show_population, "show_population", "Show the population",
                  "The live cells, or their mass, in the picture"),
        parameter(&Look::show_gauge, "show_gauge", "Show a β gauge",
                  "Where β, or another rule's first parameter, stands on its slider"),
        parameter(&Look::show_graph, "show_graph", "Show the population graph",
                  "The population of the last ten seconds, in the picture"),
    };
    return table;
}

} // namespace betalife
