#include "engine/formats/topology_suffix.hpp"

#include "engine/base/text.hpp"

namespace betalife {

RuleText split_suffix(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos)
        return {trim(text), std::nullopt};

    const std::string_view suffix = trim(text.substr(colon + 1));
    const auto refusal = [&](std::string_view what) {
        return InputError("the world {} is {}; betalife runs :TW,H (a torus) and :PW,H (dead edges)",
                          in_quotes(text.substr(colon)), what);
    };
    const char topology = suffix.empty() ? '?' : to_lower(suffix.front());
    if (topology == 'k' || topology == 'c' || topology == 's')
        throw refusal(topology == 'k' ? "a Klein bottle" : (topology == 'c' ? "a cross-surface" : "a sphere"));
    if (topology != 't' && topology != 'p')
        throw refusal("not a known topology");
    if (topology == 't' && suffix.find_first_of("+-") != std::string_view::npos)
        throw refusal("a shifted torus");

    const std::size_t comma = suffix.find(',');
    const auto width = to_integer(suffix.substr(1, comma - 1));
    const auto height = comma == std::string_view::npos ? width : to_integer(suffix.substr(comma + 1));
    if (!width || !height || *width < 0 || *height < 0)
        throw refusal("not given as two whole sizes");
    const auto edge = [&](Coord side) {
        return side == 0 ? Edge::infinite : (topology == 't' ? Edge::wrap : Edge::dead);
    };
    const Size size{std::max<Coord>(*width, 1), std::max<Coord>(*height, 1)};
    return {trim(text.substr(0, colon)), Topology{Rect::centred(size), {edge(*width), edge(*height)}}};
}

std::string rule_with_suffix(const WorldState& state) {
    const auto [bounds, edges] = state.topology;
    if (edges == Edges::all(Edge::infinite))
        return state.rule->notation();
    return fmt::format("{}:{}{},{}", state.rule->notation(), edges.wraps_x() || edges.wraps_y() ? 'T' : 'P',
                       edges.x == Edge::infinite ? 0 : bounds.width, edges.y == Edge::infinite ? 0 : bounds.height);
}

Point golly_origin(Topology topology) {
    const Point centre = topology.bounds.centre();
    return {topology.edges.x == Edge::infinite ? 0 : centre.x, topology.edges.y == Edge::infinite ? 0 : centre.y};
}

Snapshot in_golly_coordinates(const WorldState& state) {
    const Snapshot cells = state.cells.trimmed();
    return cells.moved_to(cells.size().empty() ? Point{} : cells.area().corner() - golly_origin(state.topology));
}

} // namespace betalife
