#pragma once

#include "engine/core/bit_grid.hpp"

namespace betalife {

/// SplitMix64 (Steele, Lea and Flood). Unlike the standard distributions, it gives the same numbers everywhere.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        state_ += 0x9E3779B97F4A7C15;
        std::uint64_t mixed = (state_ ^ state_ >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        return mixed ^ mixed >> 31;
    }

    /// From 0 up to, and without, 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    /// From `low` to `high`, both included.
    constexpr Coord between(Coord low, Coord high) { return low + static_cast<Coord>(next() % (high - low + 1)); }

private:
    std::uint64_t state_;
};

struct Soup {
    double density = 0.35;
    std::uint64_t seed = 1;

    friend bool operator==(Soup, Soup) = default;
};

/// Stored scenes name their soup by density and seed, so this function's results must never change.
BitGrid make_soup(Size size, Soup soup);

} // namespace betalife
