#pragma once

#include "engine/base/parameter.hpp"
#include "engine/cells/image.hpp"
#include "engine/scene/presentation/palette.hpp"

// Small charts that are drawn over the picture. `unit` is the height of a label in that picture, in pixels.
#include <optional>

namespace betalife {

/// A picture of a parameter's slider at this value. If the parameter can be infinite, a dot past the end stands for
/// that. `end` is the far end of a β map's range.
Image make_gauge(const Parameter& parameter, double value, std::optional<double> end, const Palette& palette,
                 Coord unit);

/// A line graph, headed by its last value. `points` is not empty, and has x rising from 0 to 1 and any y from 0 up.
Image make_graph(std::string_view title, std::span<const Vec2> points, const Palette& palette, Coord unit);

} // namespace betalife
