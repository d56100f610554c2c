#pragma once

#include "engine/base/parameter.hpp"

namespace betalife {

/// What sets one kind of view apart, so that other code need not know the kinds.
struct ViewTraits {
    /// Drawn in three dimensions, with a camera that orbits.
    bool solid = false;
    /// Shows earlier generations beneath the present one, and so has no ground to draw on.
    bool stacks_generations = false;
    /// Goes on without end, so zooming out shows more cells. Any other view is an object that the camera walks up to.
    bool endless = false;
    /// Joins a bounded world's opposite sides, so a stroke may cross the seam.
    bool joins_sides = false;
};

/// Which view shows the world, and how the solid ones are seen and lit. All aim at the flat camera's centre.
struct View {
    enum Kind : std::uint8_t { flat, terrain, spacetime, torus, volume };
    enum Colouring : std::uint8_t { by_position, by_state, by_age };
    enum ValuesAs : std::uint8_t { surface, cloud };
    enum Side : std::uint8_t { front, right, top, corner };
    enum Projection : std::uint8_t { perspective, orthographic };
    enum Quality : std::uint8_t { draft, good, best };

    int kind = flat;
    int projection = perspective;
    double yaw = 24;
    double pitch = 36;
    double distance = 1;
    double spin = 0;
    double height = 1.6;
    double light = -72;
    double light_height = 32;
    double depth = 128;
    double level = 0.5;
    double cut = 0;
    int quality = good;
    int cut_from = front;
    int colour_by = by_position;
    int values_as = surface;
    /// The plane of a volume that the flat view shows and that tools draw on, counted from the middle one.
    int slice = 0;

    [[nodiscard]] ViewTraits traits() const;
    [[nodiscard]] bool solid() const { return traits().solid; }
    [[nodiscard]] std::int64_t layers() const { return static_cast<std::int64_t>(depth); }
    /// Whether a parameter does anything in this kind of view.
    [[nodiscard]] bool uses(std::string_view parameter) const;
};

const ParameterTable<View>& view_parameters();

} // namespace betalife
