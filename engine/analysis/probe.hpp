#pragma once

#include "engine/analysis/forecast.hpp"

#include <optional>

namespace betalife {

/// One cell's value, and its value in the next generation.
struct Probe {
    Point cell;
    float value = 0;
    /// Nothing under a wide rule, where it would not fit the status bar's few digits.
    std::optional<float> neighbour_sum;
    float next = 0;
};

/// `cell` must lie within the world.
inline Probe probe(const World& world, Point cell) {
    const CellForecast found = forecast(world, Rect::at(cell, {1, 1}))(0, 0);
    return {cell, found.value, world.rule()->reach() == 1 ? std::optional(found.neighbour_sum) : std::nullopt,
            found.next};
}

} // namespace betalife
