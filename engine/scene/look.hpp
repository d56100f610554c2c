#pragma once

#include "engine/core/parameter.hpp"

namespace betalife {

/// How cells are shown. None of it changes what they do.
struct Look {
    /// An index into palettes().
    int theme = 0;
    bool grid_lines = false;
    bool reduce_flashing = true;

    friend bool operator==(const Look&, const Look&) = default;
};

const ParameterTable<Look>& look_parameters();

} // namespace betalife
