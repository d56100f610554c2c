#pragma once

#include "engine/base/parameter.hpp"
#include "engine/scene/presentation/palette.hpp"

namespace betalife {

/// How cells are coloured and decorated. None of this changes how they evolve.
struct Look {
    enum Shape : std::uint8_t { square, round, smooth };
    enum Colouring : std::uint8_t { plain, age };

    /// An index into palettes(), or one past them for the three colours below.
    int theme = 0;
    int dead_colour = 0x0B1020;
    int middle_colour = 0xD0406A;
    int live_colour = 0xFFF0D0;
    int cell_shape = square;
    int colouring = plain;
    double trails = 0;
    double glow = 0;
    bool cross_fade = false;
    bool grid_lines = false;
    bool follow = false;
    bool reduce_flashing = true;
    bool show_generation = false;
    bool show_population = false;
    bool show_gauge = false;
    bool show_graph = false;

    [[nodiscard]] bool custom_colours() const { return theme == std::ssize(palettes()); }
    [[nodiscard]] std::array<int, 3> colours() const { return {dead_colour, middle_colour, live_colour}; }
    /// Switches to the custom theme, with colours that start as the present theme's.
    void customise();
    /// For a custom theme, the reference is valid only until the next call on this thread.
    [[nodiscard]] const Palette& palette() const;
    /// True if a cell's colour depends on earlier generations, so that the renderer must remember them.
    [[nodiscard]] bool remembers() const { return colouring == age || trails > 0 || cross_fade; }
    friend bool operator==(const Look&, const Look&) = default;
};

const ParameterTable<Look>& look_parameters();

} // namespace betalife
