#pragma once

#include "engine/analysis/sweep/phase_map.hpp"
#include "engine/cells/image.hpp"
#include "engine/scene/presentation/palette.hpp"

namespace betalife {

/// The colour of a point's behaviour, which is darker where the seeds disagree.
Pixel phase_colour(const PhaseMap::Result& result);
/// A point's last generation, a pixel for each of its shades.
Image point_picture(const Grid<std::uint8_t>& shades, const Palette& palette);

/// The map in the colours of its behaviours, with a title, axes and a legend.
Image phase_diagram(const PhaseMap& map);
/// The same with each point's picture in place of its colour. The map must have kept its pictures.
Image atlas(const PhaseMap& map, const Palette& palette);

} // namespace betalife
