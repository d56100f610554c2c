#pragma once

#include "engine/worlds/world.hpp"

namespace betalife {

/// The kind of object that a world's cells form, taken together.
struct Identity {
    enum class Kind : std::uint8_t { unknown, empty, still_life, oscillator, spaceship };

    Kind kind = Kind::unknown;
    Generation period = 0;
    /// The displacement in one period.
    Point3 shift;
    /// The generations before the cycle begins or, if the kind is unknown, the generations that were tried.
    Generation after = 0;

    [[nodiscard]] std::string_view kind_name() const;
    /// Such as "c/4 diagonal"; empty unless it is a spaceship.
    [[nodiscard]] std::string speed() const;
};

/// Runs a copy of the world on the CPU until it repeats: for up to 10,000 generations, and fewer if it is large.
/// Continuous values count as equal within 0.001.
Identity identify(const WorldState& state, TaskControl& control);

/// Such as "spaceship, period 4, c/4 diagonal".
std::string describe(const Identity& identity);

} // namespace betalife
