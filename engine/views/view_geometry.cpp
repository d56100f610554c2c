#include "engine/views/view_geometry.hpp"

#include "engine/views/flat_projection.hpp"
#include "engine/views/solid_geometry.hpp"

namespace betalife {
namespace {

class FlatGeometry final : public ViewGeometry {
public:
    FlatGeometry(const Presentation& presentation, Topology topology, Size pane)
        : projection_(presentation, pane), topology_(topology), span_(presentation.camera.span) {}

    [[nodiscard]] Rect cells() const override { return topology_.clip(projection_.visible()); }
    [[nodiscard]] std::optional<Vec2> project(Place point, double) const override {
        return projection_.to_pixel(point);
    }
    [[nodiscard]] std::optional<Place> pick(Vec2 pixel, double) const override { return projection_.pick(pixel); }
    [[nodiscard]] Vec2 pan(Vec2 by) const override { return projection_.skewed(by * span_); }

private:
    FlatProjection projection_;
    Topology topology_;
    double span_;
};

template <class Geometry>
std::unique_ptr<ViewGeometry> make(const Presentation& presentation, Topology topology, Size pane) {
    return std::make_unique<Geometry>(presentation, topology, pane);
}

} // namespace

std::vector<Place> outline_of(Rect cells, const View& view) {
    const int pieces = view.solid() ? 24 : 1;
    const std::array corners = {cells.corner(), Point{cells.right(), cells.y}, Point{cells.right(), cells.bottom()},
                                Point{cells.x, cells.bottom()}};
    std::vector<Place> points;
    for (int index = 0; index < 4 * pieces && !cells.empty(); ++index) {
        const Place from = Place::of(corners.at(index / pieces));
        const Place to = Place::of(corners.at((index / pieces + 1) % 4));
        points.push_back(from + (to - from) * (static_cast<double>(index % pieces) / pieces));
    }
    return points;
}

std::unique_ptr<ViewGeometry> view_geometry(const Presentation& presentation, Topology topology, Size pane,
                                            Coord depth) {
    if (presentation.view.kind == View::volume)
        return std::make_unique<VolumeGeometry>(presentation, topology, pane, std::max<Coord>(depth, 1));
    // In the order of View::Kind.
    constexpr std::array makers = {make<FlatGeometry>, make<TerrainGeometry>, make<SpacetimeGeometry>,
                                   make<TorusGeometry>};
    return makers.at(presentation.view.kind)(presentation, presentation.as_drawn(topology), pane);
}

} // namespace betalife
