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

const Palette& custom_palette(const Look& look) {
    thread_local std::array<Colour, 3> stops;
    thread_local std::optional<Palette> custom;
    const std::array wanted = {Colour::of(look.dead_colour), Colour::of(look.middle_colour),
                               Colour::of(look.live_colour)};
    if (custom && stops == wanted)
        return *custom;
    stops = wanted;
    return custom.emplace("custom", wanted);
}

} // namespace

const Palette& Look::palette() const {
    const Palette& own = custom_colours() ? custom_palette(*this) : palettes()[theme];
    if (polarity == as_theme || own.light() == (polarity == dark_cells))
        return own;
    thread_local std::optional<Palette> reversed;
    return reversed.emplace(own.reversed());
}

bool Look::uses(const Parameter& parameter) const {
    if (parameter.name == "rule_line")
        return show_rule;
    if (parameter.name == "in_place")
        return show_in_place;
    return parameter.scale != Scale::colour || custom_colours();
}

void Look::customise() {
    if (custom_colours())
        return;
    dead_colour = palettes()[theme].at(0).rgb();
    middle_colour = palettes()[theme].at(0.5).rgb();
    live_colour = palettes()[theme].at(1).rgb();
    theme = static_cast<int>(palettes().size());
}

const ParameterTable<Look>& look_parameters() {
    const Parameter colour{.scale = Scale::colour, .range = {0, 0xFFFFFF}};
    static const ParameterTable<Look> table{
        parameter(&Look::theme, "theme", "Theme", "The colours from dead to alive", {.choices = theme_names()}),
        parameter(&Look::dead_colour, "dead_colour", "Dead", "The custom theme's colour for 0", colour),
        parameter(&Look::middle_colour, "middle_colour", "Between", "The custom theme's colour on the way", colour),
        parameter(&Look::live_colour, "live_colour", "Alive", "The custom theme's colour for 1", colour),
        parameter(&Look::polarity, "polarity", "Live cells",
                  "Reverses the theme if that is needed to make live cells light, or dark",
                  {.choices = {"theme", "light", "dark"}}),
        parameter(&Look::state_colours, "state_colours", "State colours",
                  "Under a rule file or LifeHistory: the rule's own colours, or shades of the theme",
                  {.choices = {"rule", "theme"}}),
        parameter(&Look::icons, "icons", "Icons",
                  "A rule file's pictures of its states, when the cells are large squares"),
        parameter(&Look::value_low, "value_low", "Lowest value",
                  "The continuous value that gets the theme's first colour; raise it for more contrast"),
        parameter(&Look::value_high, "value_high", "Highest value",
                  "The continuous value that gets its last colour; lower it for more contrast", {.range = {0, 2}}),
        parameter(&Look::cell_shape, "cell_shape", "Cells",
                  "Squares, dots, a smooth surface through the values, or hexagons, which unskew the grid of a "
                  "hexagonal rule",
                  {.choices = {"square", "round", "smooth", "hexagon"}}),
        parameter(&Look::colouring, "colouring", "Colouring", "By value alone, or dimmer the longer a cell has lived",
                  {.choices = {"plain", "age"}}),
        parameter(&Look::trails, "trails", "Trails", "For how many generations a dead cell lingers",
                  {.range = {0, 1000}, .slider = {0, 100}}),
        parameter(&Look::glow, "glow", "Glow", "Light that spreads from bright cells"),
        parameter(&Look::relief, "relief", "Relief", "Lights the flat view from the side, as if values were heights"),
        parameter(&Look::cross_fade, "cross_fade", "Cross-fade",
                  "Blends each generation into the next, so that slow runs look fluid"),
        parameter(&Look::grid_lines, "grid_lines", "Grid lines", "Lines between the cells, with every tenth in bold"),
        parameter(&Look::follow, "follow", "Follow the cells",
                  "The camera keeps all live cells in view, across a torus's seam too"),
        parameter(&Look::reduce_flashing, "reduce_flashing", "Reduce flashing",
                  "Eases between fewer generations when the picture would flash"),
        parameter(&Look::show_generation, "show_generation", "Show the generation", "A counter in the picture"),
        parameter(&Look::show_population, "show_population", "Show the population",
                  "The live cells, or their mass, in the picture"),
        parameter(&Look::show_gauge, "show_gauge", "Show a β gauge",
                  "Where β, or another rule's first parameter, stands on its slider"),
        parameter(&Look::show_graph, "show_graph", "Show the population graph",
                  "The population of the last ten seconds, in the picture"),
        parameter(&Look::show_pointer, "show_pointer", "Show the pointer in recordings",
                  "The pointer and the selection, in a recording and in its take"),
        parameter(&Look::show_counts, "show_counts", "Show neighbour counts",
                  "Writes each cell's count or sum of neighbours in it"),
        parameter(&Look::show_fates, "show_fates", "Show each cell's fate",
                  "Marks the cells that will be born, and those that will die of loneliness or crowding"),
        parameter(&Look::show_rule, "show_rule", "Show the rule",
                  "Its formula and its response curve, beside the world"),
        parameter(&Look::rule_line, "rule_line", "Formula line",
                  "Picks out one line of the formula, with its own curve; 0 shows the whole rule",
                  {.range = {0, 4}, .whole = true}),
        parameter(&Look::show_in_place, "show_in_place", "Show the update in place",
                  "Works out the next generation cell by cell, with the marks 2 and 3"),
        parameter(&Look::in_place, "in_place", "Passes done",
                  "How far that update has come: the first pass goes from 0 to 1, and the second on to 2",
                  {.range = {0, 2}}),
    };
    return table;
}

} // namespace betalife
