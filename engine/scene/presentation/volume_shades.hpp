#pragma once

#include "engine/cells/volume/volume.hpp"

// How a volume's cells are coloured and framed, in the picture and in a mesh.
namespace betalife {

/// From bright when alive, to dim in the last fading state.
inline double shade_of_state(float state, CellType type) {
    if (type.continuous())
        return 0.2 + 0.8 * state;
    return state <= 1 ? 0.95 : std::lerp(0.72, 0.25, (state - 1.5) / (type.states() - 2));
}

/// From brightest in a cell's first generation, which is 1, to dim.
inline double shade_of_age(int age) {
    return 0.25 + 0.75 * std::exp((1 - age) / 14.0);
}

/// The distance from the centre over which shade_of_position() runs through the palette.
inline double shading_radius(const Volume& cells) {
    return std::min(cells.radius() + 1, 0.6 * static_cast<double>(cells.size().longest()));
}

/// Brighter further up, and further from the centre. shade_at() in shaders/views/volume.frag is the same.
inline double shade_of_position(Point3 cell, Size3 size, double radius) {
    const auto along = [&](Coord at, Coord length) { return static_cast<double>(2 * at + 1 - length) / 2 / radius; };
    const double up = along(cell.z, size.depth);
    const double out = std::hypot(along(cell.x, size.width), along(cell.y, size.height), up);
    return std::clamp(0.52 + 0.3 * up + 0.16 * out, 0.25, 1.0);
}

/// The View::distance from which the live cells fill the picture; nothing if there are none.
inline std::optional<double> distance_to_show(const Volume& cells) {
    const auto [width, height, depth] = cells.size();
    const double radius = cells.radius();
    if (radius == 0)
        return std::nullopt;
    return std::clamp(2.25 * (radius + 2) / std::hypot(width, height, depth), 0.15, 1.0);
}

} // namespace betalife
