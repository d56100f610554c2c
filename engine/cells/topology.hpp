#pragma once

#include "engine/cells/cell_type.hpp"
#include "engine/cells/join.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace betalife {

/// What lies past the two ends of one axis.
enum class Edge : std::uint8_t { dead, wrap, infinite };
constexpr std::array<std::string_view, 3> edge_names = {"dead", "wrap", "infinite"};

struct Edges {
    Edge x = Edge::wrap;
    Edge y = Edge::wrap;
    /// With a join, x and y are dead: such a world does not repeat across the plane, so drawing and editing stop at its
    /// sides. Only the rule sees through them.
    Join join;

    static constexpr Edges all(Edge edge) { return {edge, edge}; }
    static constexpr Edges joined_by(Join join) { return {Edge::dead, Edge::dead, join}; }

    [[nodiscard]] constexpr bool joined() const { return join.kind != Join::none; }
    [[nodiscard]] constexpr bool wraps_x() const { return x == Edge::wrap; }
    [[nodiscard]] constexpr bool wraps_y() const { return y == Edge::wrap; }
    [[nodiscard]] constexpr bool bounded() const { return x != Edge::infinite && y != Edge::infinite; }
    friend bool operator==(Edges, Edges) = default;
};

/// One axis of a Topology: `length` cells from `first` on, and what lies past both ends.
struct Axis {
    Coord first = 0;
    Coord length = 0;
    Edge edge = Edge::wrap;

    /// Wraps the coordinate `at` into the world. Returns nothing if it lies past a dead edge.
    [[nodiscard]] constexpr std::optional<Coord> resolve(Coord at) const {
        if (edge == Edge::infinite || (at >= first && at < first + length))
            return at;
        return edge == Edge::wrap ? std::optional(first + floor_mod(at - first, length)) : std::nullopt;
    }

    /// Splits the range [from, end) where it wraps, and calls visit(at, source, count) for each piece: the `count`
    /// coordinates from `at` map to the world's own from `source`. Pieces past a dead edge are skipped.
    template <class Visit>
    constexpr void for_each_span(Coord from, Coord end, Visit visit) const {
        for (Coord at = edge == Edge::dead ? std::max(from, first) : from; at < end;) {
            const std::optional<Coord> source = resolve(at);
            if (!source)
                return;
            const Coord count = edge == Edge::infinite ? end - at : std::min(end - at, first + length - *source);
            visit(at, *source, count);
            at += count;
        }
    }
};

/// The shape of a world: a rectangle of cells, and what lies past its sides. All wrapping is decided here, and in
/// shaders/common/topology.glsl for the GPU. Only the reference engine has a copy of its own, so that it can check
/// these.
struct Topology {
    /// Along an infinite axis, this is only the part that is stored at the moment.
    Rect bounds;
    Edges edges;

    [[nodiscard]] constexpr Axis x() const { return {bounds.x, bounds.width, edges.x}; }
    [[nodiscard]] constexpr Axis y() const { return {bounds.y, bounds.height, edges.y}; }

    /// `bounds`, except that each axis whose edges are `edge` takes its extent from `area`.
    [[nodiscard]] constexpr Rect with_extent_of(Edge edge, Rect area) const {
        const Rect across = edges.x == edge ? area : bounds;
        const Rect down = edges.y == edge ? area : bounds;
        return {across.x, down.y, across.width, down.height};
    }
    /// The part of `area` that lies in the world itself, without wrapping.
    [[nodiscard]] constexpr Rect clip(Rect area) const { return area.clipped(with_extent_of(Edge::infinite, area)); }
    [[nodiscard]] constexpr bool contains(Rect area) const { return clip(area) == area; }

    /// Treats a torus as repeating across the plane, and calls visit(part, shift) for each periodic image that `area`
    /// overlaps. `part` is a rectangle of the world itself, and part.moved(shift) is where it appears in `area`.
    template <class Visit>
    void for_each_image(Rect area, Visit visit) const {
        y().for_each_span(area.y, area.bottom(), [&](Coord top, Coord source_y, Coord height) {
            x().for_each_span(area.x, area.right(), [&](Coord left, Coord source_x, Coord width) {
                visit(Rect{source_x, source_y, width, height}, Point{left - source_x, top - source_y});
            });
        });
    }

    /// The multiple of the world's size that is nearest to `way`. Less that, a way round a torus is the shortest one.
    [[nodiscard]] Vec2 whole_laps(Vec2 way) const {
        const Vec2 size = corner_of({bounds.width, bounds.height});
        return {std::round(way.x / size.x) * size.x, std::round(way.y / size.y) * size.y};
    }

    /// A bounded topology, in which each infinite axis has the extent of `room`. It is a torus unless an edge was dead.
    [[nodiscard]] constexpr Topology closed(Rect room) const {
        if (edges.bounded())
            return *this;
        return {with_extent_of(Edge::infinite, room),
                Edges::all(edges.x == Edge::dead || edges.y == Edge::dead ? Edge::dead : Edge::wrap)};
    }

    friend bool operator==(Topology, Topology) = default;
};

/// Such as "480x270 torus".
std::string describe(Topology topology);

/// The topology with a join that suits its size. A sphere grows until it is square.
Topology with_fitting_join(Topology topology);

/// Makes a topology bounded, for a rule under which empty space does not stay empty. The result has a margin around
/// `cells`. Given a `view`, it covers as much of that as can be stepped quickly, so that the picture does not jump;
/// without one, it is 16:9 if the pattern is small enough. A bounded topology is returned unchanged.
Topology bounded(Topology topology, Rect cells, CellType type, std::optional<Rect> view = std::nullopt);

std::string_view edge_name(Edge edge);
Edge parse_edge(std::string_view text);

/// The shapes that have a name, for --edges and the World panel. The first three are edge_names.
constexpr std::array<std::string_view, 6> shape_names = {"dead", "wrap", "infinite", "klein", "cross", "sphere"};
Edges parse_shape(std::string_view text);
/// Empty unless the edges are just what one of shape_names gives.
std::string_view shape_name(Edges edges);

} // namespace betalife
