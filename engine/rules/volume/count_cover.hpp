#pragma once

#include "engine/rules/volume/definition.hpp"

#include <vector>

namespace betalife::volume {

/// The fast engines count a cell's neighbours in five binary digits, and a sixth input says whether it is alive.
constexpr unsigned count_digits = 5;
constexpr unsigned rule_inputs = count_digits + 1;

/// A product of some inputs and their complements (an implicant): it holds if the inputs in `mask` are as in `value`.
struct Term {
    unsigned mask = 0;
    unsigned value = 0;

    [[nodiscard]] bool holds(unsigned inputs) const { return (inputs & mask) == value; }
};

/// A short sum of products that is true for just the cells that are born or survive. In the Moore neighbourhood the
/// count includes the cell itself, since a whole 3×3×3 cube is quicker to add up.
std::vector<Term> count_cover(const Definition& rule);

} // namespace betalife::volume
