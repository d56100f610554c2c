#pragma once

#include "engine/rules/wide/convolution_rule.hpp"

namespace betalife::smoothlife {

/// SmoothLife's response as the fast engine takes it.
struct Transition {
    Range birth;
    Range survival;
    double disk_width = 1;
    double ring_width = 1;
    double dt = 1;
    /// A cell grows by 2s - 1, and does not move towards s.
    bool growing = false;
};

void apply_transition(const Transition& transition, const wide::ConvolutionRule::Cells& cells);

} // namespace betalife::smoothlife
