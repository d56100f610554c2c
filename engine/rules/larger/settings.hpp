#pragma once

#include "engine/rules/rule.hpp"

#include <optional>

namespace betalife::larger {

/// A rule of Larger than Life, or of its wider class HROT (higher-range outer totalistic). The defaults are Bosco's.
struct Settings {
    enum Shape : std::uint8_t { square, diamond, circle, euclidean, cross, saltire, star, hash, checkerboard, hexagon };
    /// Counts from `low` to `high`, inclusive.
    struct Counts {
        int low = 0;
        int high = 0;
    };

    int birth_low = 34;
    int birth_high = 45;
    int survival_low = 34;
    int survival_high = 58;
    int radius = 5;
    int states = 2;
    int shape = square;
    /// True if a cell counts as its own neighbour (M1).
    bool middle = true;
    /// HROT's further ranges, after the first of each list. They never count the middle cell.
    std::vector<Counts> more_birth;
    std::vector<Counts> more_survival;

    static const ParameterTable<Settings>& table();
    /// Parses the three notations that Golly reads. Returns nothing if the text is in none, and throws InputError if it
    /// is in one but is invalid.
    static std::optional<Settings> read(std::string_view text);

    /// Throws InputError for parameters that are allowed one by one, but not together.
    void require_steppable() const;
    [[nodiscard]] std::string notation() const;

    /// True if only HROT's notation can say this rule.
    [[nodiscard]] bool needs_hrot() const;

    /// All the ranges, as counts that include the middle cell if it is alive.
    [[nodiscard]] std::vector<Counts> birth() const;
    [[nodiscard]] std::vector<Counts> survival() const;

    /// Whether the cell at this offset is in the neighbourhood. The middle one is.
    [[nodiscard]] bool covers(Coord dx, Coord dy) const;
    /// The number of cells in one column of the neighbourhood.
    [[nodiscard]] Coord column_size(Coord dx) const;
    /// The number of cells in the neighbourhood, the middle one included.
    [[nodiscard]] Coord neighbourhood_size() const;

    /// One look-up in a summed-area table, relative to the cell, and how often it is added or subtracted.
    struct Corner {
        Point offset;
        int sign = 1;
    };
    /// The look-ups whose signed sum counts the neighbourhood, middle cell included. There is one for each corner of
    /// its outline, so a square needs only four.
    [[nodiscard]] std::vector<Corner> corners() const;
};

/// The fast CPU step, which counts neighbours with a summed-area table for each tile of the world.
std::unique_ptr<CpuStepper> make_stepper(const Settings& settings);

} // namespace betalife::larger
