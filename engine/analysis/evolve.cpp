#include "engine/analysis/evolve.hpp"

#include "engine/rules/registry.hpp"
#include "engine/worlds/cpu_worlds.hpp"

namespace betalife {

Rect visible_box(const Snapshot& cells) {
    if (!cells.type().continuous())
        return cells.summary().box;
    constexpr float faint = 0.02F;
    Rect box;
    cells.read().for_each_nonzero([&](Point cell, float value) {
        if (value > faint)
            box = box.joined(Rect::at(cell + cells.area().corner(), {1, 1}));
    });
    return box;
}

Snapshot evolved_alone(const Snapshot& cells, const RulePtr& rule, Topology world) {
    if (!rule->inverted_cycle().empty())
        throw InputError("under a B0 rule empty space comes alive, so no cells can advance by themselves");
    const Rect room = cells.area().grown(rule->reach(), rule->reach());
    if (rule->needs_bounds())
        rule->cells().require_within_limit(room.size());
    const std::unique_ptr<World> alone =
        make_hybrid_world({{room, Edges::all(rule->needs_bounds() ? Edge::dead : Edge::infinite)},
                           rule_for_part(*rule, world, room),
                           0,
                           cells});
    alone->advance(1);
    const Snapshot later = alone->state().cells;
    return later.cropped(visible_box(later));
}

} // namespace betalife
