#include "engine/cells/topology.hpp"

#include "engine/base/text.hpp"

#include <fmt/format.h>

namespace betalife {
namespace {

/// A world size for a pattern: 16:9, with a margin of at least the pattern's size on every side. If that is over 4096
/// cells wide, the pattern gets a margin of up to 512 cells instead, as the size limit allows.
Size roomy_size(Size pattern, CellType type) {
    if (!type.within_limit(pattern))
        return pattern;
    const Coord unit = std::max({Coord{16}, ceil_div(3 * pattern.width, 16), ceil_div(3 * pattern.height, 9)});
    if (const Size wide{16 * unit, 9 * unit}; wide.width <= 4096)
        return wide;
    for (Coord margin = 512; margin > 0; margin /= 2) {
        if (const Size size{pattern.width + 2 * margin, pattern.height + 2 * margin}; type.within_limit(size))
            return size;
    }
    return pattern;
}

} // namespace

Topology bounded(Topology topology, Rect cells, CellType type, std::optional<Rect> view) {
    if (topology.edges.bounded())
        return topology;
    if (!view)
        return topology.closed(Rect::centred(roomy_size(cells.size(), type)).moved(cells.centre()));

    if (cells.empty())
        cells = Rect::at(view->centre(), {1, 1});
    // Grow towards the view by doubling, until the world would be too slow. A margin of 32 cells is added even then.

    Topology result = topology.closed(cells);
    for (Coord reach = 1; reach <= Coord{1} << 20; reach *= 2) {
        const Coord margin = std::min<Coord>(reach, 32);
        const Topology wider =
            topology.closed(cells.grown(margin, margin).joined(view->clipped(cells.grown(reach, reach))));
        if (!type.within_limit(wider.bounds.size()) ||
            (reach > margin && wider.bounds.size().area() > type.comfortable_cells()))
            break;
        result = wider;
    }
    type.require_within_limit(result.bounds.size());
    return result;
}

std::string describe(Topology topology) {
    const auto [bounds, edges] = topology;
    constexpr std::array joins = {"", "torus", "Klein bottle", "Klein bottle", "cross-surface", "sphere"};
    if (const Coord shift = edges.join.shift.x + edges.join.shift.y; edges.joined())
        return fmt::format("{} {}{}", size_text(bounds.size()), joins.at(edges.join.kind),
                           shift != 0 ? fmt::format(" shifted by {}", shift) : "");
    if (edges.bounded())
        return size_text(bounds.size()) + (edges.wraps_x() ? " torus" : " with dead edges");
    if (edges.x == edges.y)
        return "infinite plane";
    return fmt::format("infinite {}, {} cells {}", edges.wraps_x() || edges.wraps_y() ? "tube" : "strip",
                       edges.x == Edge::infinite ? bounds.height : bounds.width,
                       edges.x == Edge::infinite ? "high" : "wide");
}

Topology with_fitting_join(Topology topology) {
    if (const Coord side = std::max(topology.bounds.width, topology.bounds.height);
        topology.edges.join.kind == Join::sphere)
        topology.bounds = Rect::centred({side, side}).moved(topology.bounds.centre());
    if (topology.edges.joined())
        topology.edges.join = topology.edges.join.fitted_to(topology.bounds.size());
    if (topology.edges.join == Join{Join::shifted_torus})
        topology.edges = Edges::all(Edge::wrap);
    return topology;
}

Edges parse_shape(std::string_view text) {
    constexpr std::array joins = {Join::top_twisted, Join::cross_surface, Join::sphere};
    const std::size_t index = parse_choice(text, shape_names);
    return index < edge_names.size() ? Edges::all(static_cast<Edge>(index))
                                     : Edges::joined_by({joins.at(index - edge_names.size())});
}

std::string_view shape_name(Edges edges) {
    const auto found = std::ranges::find(shape_names, edges, parse_shape);
    return found == shape_names.end() ? "" : *found;
}

std::string_view edge_name(Edge edge) {
    return edge_names.at(static_cast<std::size_t>(edge));
}

Edge parse_edge(std::string_view text) {
    return static_cast<Edge>(parse_choice(text, edge_names));
}

} // namespace betalife
