#pragma once

#include "engine/cells/field.hpp"
#include "engine/cells/topology.hpp"

// Steps in turning a greyscale picture, with shades from 0 to 1, into cells.
namespace betalife {

/// The largest size with the aspect ratio of `picture` that fits in `room`.
Size fitted_into(Size picture, Size room);

/// Resizes with a box filter: each result is the area-weighted mean of the pixels that it covers.
ValueGrid resampled(const ValueGrid& shades, Size size);

/// A Gaussian blur with this standard deviation, in cells. It wraps where the edges do; elsewhere the outermost shades
/// go on.
ValueGrid blurred(const ValueGrid& shades, double deviation, Edges edges = Edges::all(Edge::dead));

/// Makes a photograph easy to recognise in few greys. Its darkest and lightest hundredth become black and white, and an
/// unsharp mask strengthens features of a few cells, such as eyes. Pure black and white are kept as they are.
void raise_contrast(ValueGrid& shades);

/// If the top row is an even, nearly black shade, sets that shade to 0 everywhere, so that dithering does not speckle
/// the background.
void clear_background(ValueGrid& shades);

/// Floyd-Steinberg dithering: the density of live cells follows the shade. Pure 0 and 1 are kept as they are.
BitGrid dithered(ValueGrid shades);

/// True if most of the picture's border is nearly white, as with ink on paper.
bool has_light_background(const ValueGrid& shades);

void invert(ValueGrid& shades);

} // namespace betalife
