#pragma once

#include "engine/sim/world.hpp"

namespace betalife {

/// One cell, and what the rule will make of it.
struct Probe {
    Point cell;
    float value = 0;
    /// Of the eight around it; fading cells count as 0.
    float neighbour_sum = 0;
    float next = 0;
};

/// The cell must exist.
Probe probe(const World& world, Point cell);

} // namespace betalife
