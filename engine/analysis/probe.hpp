#pragma once

#include "engine/analysis/forecast.hpp"

#include <optional>

namespace betalife {

/// One cell's value, and its value in the next generation.
struct Probe {
    Point cell;
    float value = 0;
    /// Nothing under a wide rule, where it would not fit the status bar's few digits, and in a volume.
    std::optional<float> neighbour_sum;
    float next = 0;
};

/// `cell` must lie within the world. In a volume it is on the slice that is nearest to `slice`.
Probe probe(const World& world, Point cell, Coord slice = 0);

} // namespace betalife
