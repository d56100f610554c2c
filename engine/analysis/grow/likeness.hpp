#pragma once

#include "engine/cells/field.hpp"

namespace betalife::growing {

/// Cells and picture are compared after a blur of this many cells, which is about what the eye does to small cells.
constexpr double likeness_blur = 2;

/// How one blurred picture follows another.
struct Fit {
    /// Pearson's correlation, which is the likeness: 1 for a perfect match, 0 for none, and -1 for a negative. It is 0
    /// if either picture is even.
    double likeness = 0;
    /// How much the cells' density rises from the picture's black to its white, by least squares.
    double slope = 0;
};

Fit fit_between(const ValueGrid& cells, const ValueGrid& picture);

} // namespace betalife::growing
