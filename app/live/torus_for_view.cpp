#include "app/live/torus_for_view.hpp"

#include "engine/core/limits.hpp"
#include "engine/rules/registry.hpp"

namespace betalife::live {

Space torus_for_view(const World& world, Rect view, CellKind kind) {
    const Space space = world.space();
    const Rect box = world.census().box;
    const Rect cells = box.empty() ? Rect::at(view.centre(), {1, 1}) : box;
    const Coord fair_cells = kind.continuous() ? Coord{1} << 22 : Coord{1} << 26;

    Rect bounds = space.clip(cells);
    for (Coord reach = 1; reach <= Coord{1} << 20; reach *= 2) {
        const Coord room = std::min<Coord>(reach, 32);
        const Rect wider = space.clip(cells.grown(room, room).joined(view.clipped(cells.grown(reach, reach))));
        if (!within_limit(wider.size(), kind) || (reach > room && wider.size().area() > fair_cells))
            break;
        bounds = wider;
    }
    // A bounded axis keeps all of its length.
    if (space.edges.x != Edge::infinite)
        bounds = bounds.joined({space.bounds.x, bounds.y, space.bounds.width, 1});
    if (space.edges.y != Edge::infinite)
        bounds = bounds.joined({bounds.x, space.bounds.y, 1, space.bounds.height});
    require_within_limit(bounds.size(), kind);
    return {bounds, Edges::all(space.edges.x == Edge::dead || space.edges.y == Edge::dead ? Edge::dead : Edge::wrap)};
}

RulePtr rule_after(const Command& command, const Scene& scene) {
    if (const auto* set = std::get_if<command::SetRule>(&command))
        return with_parameters_of(set->rule, *scene.rule);
    if (const auto* set = std::get_if<command::SetParameter>(&command); set != nullptr && set->id.group == Group::rule)
        return scene.rule->with(set->id.index, set->value);
    if (const auto* set = std::get_if<command::SetLab>(&command))
        return most_demanding({.rule = scene.rule, .lab = set->lab});
    return nullptr;
}

} // namespace betalife::live
