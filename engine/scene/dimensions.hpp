#pragma once

#include "engine/scene/scene_parameters.hpp"

// What suits a flat world, and what a volume.
namespace betalife {

/// Why a parameter of the look or the view cannot have this value in a world with this rule's dimensions. Empty if it
/// can.
std::string_view dimension_refusal(const Rule& rule, std::string_view parameter, double value);
/// Throws that as an InputError.
void require_suits_dimensions(const Rule& rule, std::string_view parameter, double value);
/// The same for all of a film's keyframes. A take may pass through worlds of both kinds, so it can have any.
void require_keyframes_suit_dimensions(const Scene& scene);

/// Whether a parameter of the look or the view is worth offering, as far as the world's dimensions go.
bool suits_dimensions(const Rule& rule, const View& view, std::string_view parameter);

/// The presentation without whatever dimension_refusal() refuses.
Presentation within_dimensions(Presentation presentation, const Rule& rule);

/// The user's look and view, for a scene that is being opened. A volume keeps its own framing, and is not cut.
Presentation styled_for(const Scene& opened, Presentation style);

/// Such as "480x270 torus", or "64x64x64 wrapped volume". `depth` is 0 for a flat world.
std::string describe(Topology topology, Coord depth);

} // namespace betalife
