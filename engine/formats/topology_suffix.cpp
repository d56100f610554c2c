#include "engine/formats/topology_suffix.hpp"

#include "engine/base/text.hpp"

namespace betalife {

namespace {

/// One size of a suffix, such as "30*+1".
struct SuffixSide {
    /// 0 stands for no end.
    Coord length = 0;
    bool twisted = false;
    Coord shift = 0;

    explicit SuffixSide(std::string_view text) {
        const std::size_t sign = std::min(text.find_first_of("+-"), text.size());
        std::string_view number = trim(text.substr(0, sign));
        twisted = number.ends_with('*');
        number.remove_suffix(twisted ? 1 : 0);
        const auto size = to_integer(number);
        const auto slid = sign < text.size() ? to_integer(text.substr(sign + 1)) : 0;
        if (!size || !slid || *slid < 0)
            throw InputError("it is not given as two whole sizes, as in :T40,30");
        length = *size;
        shift = text.substr(sign).starts_with('-') ? -*slid : *slid;
    }
};

Join join_of(char letter, const SuffixSide& across, const SuffixSide& down) {
    const Point shift{across.shift, down.shift};
    if ((across.twisted || down.twisted) && (letter != 'k' || across.twisted == down.twisted))
        throw InputError("only a Klein bottle has a *, on one of its sizes");
    if (shift.x != 0 && shift.y != 0)
        throw InputError("only one pair of sides can be shifted");
    if (letter == 'k' && (across.twisted ? shift.y : shift.x) != 0)
        throw InputError("a Klein bottle can be shifted only along its twisted sides");
    if (letter == 'k')
        return {across.twisted ? Join::top_twisted : Join::side_twisted, shift};
    if (shift != Point{} && letter != 't')
        throw InputError("only a torus or a Klein bottle can be shifted");
    if (letter == 's' && across.length != down.length)
        throw InputError("a sphere has one size, as in :S30");
    if (letter == 's' || letter == 'c')
        return {letter == 's' ? Join::sphere : Join::cross_surface};
    return {shift != Point{} ? Join::shifted_torus : Join::none, shift};
}

} // namespace

Topology parse_suffix(std::string_view suffix) {
    const char letter = suffix.empty() ? '?' : to_lower(suffix.front());
    if (std::string_view("tpkcs").find(letter) == std::string_view::npos)
        throw InputError(
            "it must start with T (a torus), P (dead edges), K (a Klein bottle), C (a cross-surface) or S (a sphere)");
    const std::size_t comma = suffix.find(',');
    const SuffixSide across(suffix.substr(1, comma - 1));
    const SuffixSide down(comma == std::string_view::npos ? std::to_string(across.length) : suffix.substr(comma + 1));
    const Rect bounds = Rect::centred({std::max<Coord>(across.length, 1), std::max<Coord>(down.length, 1)});
    if (const Join join = join_of(letter, across, down); join.kind != Join::none) {
        if (across.length == 0 || down.length == 0)
            throw InputError("only a plane or a torus with no shift can be endless, with a size of 0");
        return with_fitting_join({bounds, Edges::joined_by(join)});
    }
    const auto edge = [&](Coord side) {
        return side == 0 ? Edge::infinite : (letter == 't' ? Edge::wrap : Edge::dead);
    };
    return {bounds, {edge(across.length), edge(down.length)}};
}

std::string suffix_of(Topology topology) {
    const auto [bounds, edges] = topology;
    const Join join = edges.join;
    if (join.kind == Join::sphere)
        return fmt::format("S{}", bounds.width);
    const auto side = [&](Edge edge, Coord length, bool twisted, Coord shift) {
        return fmt::format("{}{}{}", edge == Edge::infinite ? 0 : length, twisted ? "*" : "",
                           shift != 0 ? fmt::format("{:+}", shift) : "");
    };
    const char letter = edges.wraps_x() || edges.wraps_y() ? 'T' : std::string_view("PTKKC").at(join.kind);
    return fmt::format("{}{},{}", letter, side(edges.x, bounds.width, join.kind == Join::top_twisted, join.shift.x),
                       side(edges.y, bounds.height, join.kind == Join::side_twisted, join.shift.y));
}

RuleText split_suffix(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos)
        return {trim(text), std::nullopt};
    return {trim(text.substr(0, colon)), with_error_context("the world " + in_quotes(text.substr(colon)), [&] {
                return parse_suffix(trim(text.substr(colon + 1)));
            })};
}

std::string rule_with_suffix(const WorldState& state) {
    const bool plane = state.topology.edges == Edges::all(Edge::infinite);
    return state.rule->notation() + (plane ? "" : ":" + suffix_of(state.topology));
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
