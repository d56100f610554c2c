#pragma once

#include "engine/cells/volume/geometry3.hpp"

#include <optional>
#include <vector>

namespace betalife {

/// The kind of object that a world's cells form, taken together.
struct Identity {
    enum class Kind : std::uint8_t { unknown, empty, still_life, oscillator, spaceship, gun, puffer };

    Kind kind = Kind::unknown;
    /// Of a gun or a puffer, that of the part which makes the growth.
    Generation period = 0;
    /// The displacement in one period.
    Point3 shift;
    /// The generations before the cycle begins or, if the kind is unknown, the generations that were tried.
    Generation after = 0;

    /// Of an unknown kind: true if the population had more than doubled by then.
    bool grows = false;

    /// The generations until only ash and escaping ships are left.
    std::optional<Generation> lifespan;
    /// True if that is long for so few cells.
    bool methuselah = false;
    /// Such as "4 × blinker, 1 × block"; empty unless there are several objects, and they could be counted.
    std::string ash;

    // These three are of the cycle.
    std::string apgcode;
    /// The mean number of cells that are born or die in a generation.
    std::optional<double> heat;
    /// The box around all phases or, for a spaceship, the largest sides that its phases have.
    std::optional<Size3> box;

    /// True if the cells as a whole come back.
    [[nodiscard]] bool repeats() const { return kind != Kind::unknown && kind <= Kind::spaceship; }
    [[nodiscard]] std::string_view kind_name() const;
    /// Such as "c/4 diagonal"; empty unless it moves.
    [[nodiscard]] std::string speed() const;
};

/// Such as "spaceship, period 4, c/4 diagonal".
std::string describe(const Identity& identity);

/// What else is known, as labels and their text, such as "heat" and "4".
std::vector<std::pair<std::string_view, std::string>> details_of(const Identity& identity);

} // namespace betalife
