#pragma once

#include "engine/base/parameter.hpp"
#include "engine/scene/presentation/palette.hpp"

namespace betalife {

/// How cells are coloured and decorated. None of this changes how they evolve.
struct Look {
    enum Shape : std::uint8_t { square, round, smooth, hexagon };
    enum Colouring : std::uint8_t { plain, age };
    enum Polarity : std::uint8_t { as_theme, light_cells, dark_cells };
    enum StateColours : std::uint8_t { from_rule, from_theme };

    /// An index into palettes(), or one past them for the three colours below.
    int theme = 0;
    int dead_colour = 0x0B1020;
    int middle_colour = 0xD0406A;
    int live_colour = 0xFFF0D0;
    int polarity = as_theme;
    int state_colours = from_rule;
    bool icons = true;
    int cell_shape = square;
    int colouring = plain;
    double trails = 0;
    double value_low = 0;
    double value_high = 1;
    double glow = 0;
    double relief = 0;
    bool cross_fade = false;
    bool grid_lines = false;
    bool follow = false;
    bool reduce_flashing = true;
    bool show_generation = false;
    bool show_population = false;
    bool show_gauge = false;
    bool show_graph = false;
    bool show_pointer = false;
    bool show_counts = false;
    bool show_fates = false;
    bool show_rule = false;
    int rule_line = 0;
    bool show_in_place = false;
    double in_place = 0;

    [[nodiscard]] bool custom_colours() const { return theme == std::ssize(palettes()); }
    [[nodiscard]] std::array<int, 3> colours() const { return {dead_colour, middle_colour, live_colour}; }
    /// Switches to the custom theme, with colours that start as the present theme's.
    void customise();
    /// For a custom or reversed theme, the reference is valid only until the next call on this thread.
    [[nodiscard]] const Palette& palette() const;
    /// True if a cell's colour depends on earlier generations, so that the renderer must remember them.
    [[nodiscard]] bool remembers() const { return colouring == age || trails > 0 || cross_fade; }
    /// True if single cells are marked, which needs them to be large.
    [[nodiscard]] bool marks_cells() const { return show_counts || show_fates || show_in_place; }
    /// Whether a parameter does anything, given the others.
    [[nodiscard]] bool uses(const Parameter& parameter) const;
    friend bool operator==(const Look&, const Look&) = default;
};

const ParameterTable<Look>& look_parameters();

} // namespace betalife
