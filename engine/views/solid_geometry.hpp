#pragma once

#include "engine/views/view_geometry.hpp"

#include <glm/vec3.hpp>

namespace betalife {

/// The camera that the three-dimensional views share. A unit is a cell, y points up, and the origin is the flat
/// camera's centre.
class SolidGeometry : public ViewGeometry {
public:
    using Vector = glm::dvec3;
    /// These views do not zoom out further than this.
    static constexpr double widest_span = 1 << 20;

    /// The ray through (right, up), each from -1 to 1 across the pane, starts at eye + spread·offset and runs along
    /// forward + (1 - spread)·offset, where offset is right·across + up·upward.
    struct Lens {
        Vector eye;
        Vector forward;
        Vector across;
        Vector upward;
        /// 1 for parallel rays, 0 for perspective.
        double spread = 0;
    };

    [[nodiscard]] Rect cells() const override { return cells_; }
    [[nodiscard]] std::optional<Vec2> project(Place point, double rise = 0) const override;
    [[nodiscard]] Vec2 pan(Vec2 by) const override;

    [[nodiscard]] const Lens& lens() const { return lens_; }
    /// The side of the squares of cells that are drawn as one, so that each square has some pixels.
    [[nodiscard]] Coord block() const { return block_; }
    /// How tall a live cell stands; in space-time, how thick a generation is.
    [[nodiscard]] double relief() const { return relief_; }
    /// The direction towards the sun.
    [[nodiscard]] Vector sun() const;
    [[nodiscard]] virtual Vector position(Place point, double rise = 0) const;

protected:
    SolidGeometry(const Presentation& presentation, Size pane)
        : camera_(presentation.camera), view_(presentation.view), pane_(pane) {
        camera_.span = std::min(camera_.span, widest_span);
    }

    /// Sets cells_, block_ and relief_, so that `wanted` is covered by at most `most_blocks` blocks along a side.
    void choose_cells(Topology topology, Rect wanted, Coord most_blocks);
    /// Points the lens at `target`. It comes no nearer than `least_away`, and narrows its field of view instead.
    void aim(Vector target, double half_height, double least_away);
    /// The start and the direction of the ray through a pixel.
    [[nodiscard]] std::pair<Vector, Vector> ray(Vec2 pixel) const;
    /// From 0 close by, where the camera looks at the cells, to 1 from afar, where it looks at the middle of the whole.
    [[nodiscard]] double wholeness() const { return std::clamp((view_.distance - 0.3) / 0.7, 0.0, 1.0); }

    Camera camera_;
    View view_;
    Size pane_;
    Rect cells_;
    Coord block_ = 1;
    double relief_ = 1;
    Lens lens_{};
};

/// Each cell's value as a height above a flat ground.
class TerrainGeometry final : public SolidGeometry {
public:
    TerrainGeometry(const Presentation& presentation, Topology topology, Size pane);

    [[nodiscard]] std::optional<Place> pick(Vec2 pixel, double rise = 0) const override;
    /// How far the ground reaches before it has faded away.
    [[nodiscard]] double horizon() const { return horizon_; }

private:
    double horizon_;
};

/// Generations stacked on each other. `rise` counts generations above the top of the present one.
class SpacetimeGeometry final : public SolidGeometry {
public:
    SpacetimeGeometry(const Presentation& presentation, Topology topology, Size pane);

    [[nodiscard]] std::optional<Place> pick(Vec2 /*pixel*/, double /*rise*/) const override { return std::nullopt; }
};

/// The world wrapped round a doughnut: x goes round the ring, and y round the tube.
class TorusGeometry final : public SolidGeometry {
public:
    /// The camera's centre lies this many radians round the tube from its outer rim, so that it faces the viewer.
    static constexpr double facing = 0.6;

    TorusGeometry(const Presentation& presentation, Topology topology, Size pane);

    [[nodiscard]] std::optional<Place> pick(Vec2 pixel, double rise = 0) const override;
    [[nodiscard]] Vec2 pan(Vec2 by) const override { return by * pan_scale_; }
    [[nodiscard]] Vector position(Place point, double rise = 0) const override;
    [[nodiscard]] double ring_radius() const { return ring_; }
    [[nodiscard]] double tube_radius() const { return tube_; }

private:
    double pan_scale_;
    double ring_ = 0;
    double tube_ = 0;
    /// The radians round the ring and round the tube for one cell.
    Vec2 turn_per_cell_;
};

/// A world in three dimensions, with its planes stacked upwards. A point of the world lies on the view's slice.
class VolumeGeometry final : public SolidGeometry {
public:
    VolumeGeometry(const Presentation& presentation, Topology topology, Size pane, Coord depth);

    [[nodiscard]] std::optional<Place> pick(Vec2 pixel, double rise = 0) const override;
    [[nodiscard]] Vector position(Place point, double rise = 0) const override;

private:
    /// The height of the slice's underside.
    double slice_height_;
};

} // namespace betalife
