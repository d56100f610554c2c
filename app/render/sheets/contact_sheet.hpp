#pragma once

#include "engine/analysis/sweep/surprise.hpp"
#include "engine/analysis/sweep/sweep.hpp"
#include "engine/cells/image.hpp"
#include "engine/scene/presentation/palette.hpp"

namespace betalife {

constexpr Pixel sheet_colour{20, 21, 31};

/// A grid of pictures of each run's last generation, labelled with its value, under the sweep's description.
Image contact_sheet(const Sweep& sweep, const Palette& palette);
/// The same for at least one surprise, which are numbered.
Image contact_sheet(std::span<const Surprise> surprises, std::string_view title, const Palette& palette);

} // namespace betalife
