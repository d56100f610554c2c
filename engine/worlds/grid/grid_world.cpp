#include "engine/worlds/grid/grid_world.hpp"

#include "engine/base/text.hpp"

namespace betalife {
namespace {

/// The topology of the Simulation's grid. An infinite edge becomes a dead one, which is exact because the grid is
/// resized before any cell reaches it.
Topology grid_of(Rect bounds, Edges edges) {
    const auto fixed = [](Edge edge) { return edge == Edge::infinite ? Edge::dead : edge; };
    return {Rect::of(bounds.size()), {fixed(edges.x), fixed(edges.y), edges.join}};
}

RuleCycle cycle_for(const RulePtr& rule, Edges edges) {
    return !edges.bounded() && rule->needs_bounds() ? rule->inverted_cycle() : RuleCycle{rule};
}

/// The smallest gap between `box` and a side of the grid that stands for an infinite edge.
Coord clearance(Rect box, Topology topology) {
    Coord least = max_coordinate;
    if (topology.edges.x == Edge::infinite)
        least = std::min({least, box.x - topology.bounds.x, topology.bounds.right() - box.right()});
    if (topology.edges.y == Edge::infinite)
        least = std::min({least, box.y - topology.bounds.y, topology.bounds.bottom() - box.bottom()});
    return least;
}

} // namespace

GridWorld::GridWorld(std::unique_ptr<Simulation> simulation, const WorldState& state)
    : simulation_(std::move(simulation)) {
    load(state);
}

// The margin is proportional to the pattern, which amortises the cost of resizing. Near the size limit it is halved
// until the grid fits.
Rect GridWorld::bounds_around(Rect box, Topology topology, const Rule& rule) const {
    if (box.empty())
        box = Rect::at(topology.bounds.centre(), {1, 1});
    const Coord least = std::max<Coord>(96, 8 * rule.reach());
    Size margin{std::max(least, box.width / 12), std::max(least, box.height / 12)};
    while (true) {
        const Rect bounds =
            topology.with_extent_of(Edge::infinite, clipped_to_reach(box.grown(margin.width, margin.height)));
        if (margin.empty() ||
            (rule.cells().within_limit(bounds.size()) && simulation_->can_hold(grid_of(bounds, topology.edges), rule)))
            return bounds;
        const Size halved{std::max<Coord>(1, margin.width / 2), std::max<Coord>(1, margin.height / 2)};
        margin = halved == margin ? Size{} : halved;
    }
}

void GridWorld::place(const WorldState& state) {
    const Rect bounds = state.topology.bounds;
    state.rule->cells().require_within_limit(bounds.size());
    simulation_->reset(grid_of(bounds, state.topology.edges), cycle_for(state.rule, state.topology.edges),
                       state.generation);
    generation_ = state.generation;
    topology_ = state.topology;
    rule_ = state.rule;
    safe_generations_ = 0;
    revision_ = fresh_revision();
    if (const Rect area = state.cells.area().clipped(bounds); !area.empty())
        simulation_->write(area.corner() - bounds.corner(), state.cells.read(area).converted(rule_->cells()));
}

void GridWorld::move_grid(Rect bounds, Rect box) {
    place({{bounds, topology_.edges}, rule_, generation_, Snapshot(read(box), box.corner())});
}

void GridWorld::load(const WorldState& state) {
    require_compatible(*state.rule, state.topology.edges);
    WorldState placed = state;
    placed.topology.bounds = bounds_around(state.cells.area(), state.topology, *state.rule);
    place(placed);
    load_id_ = revision_;
}

void GridWorld::set_rule(const RulePtr& rule) {
    require_compatible(*rule, topology_.edges);
    if (rule->cells() == rule_->cells()) {
        simulation_->set_rules(cycle_for(rule, topology_.edges), generation_);
        rule_ = rule;
        safe_generations_ = 0;
    } else {
        rule->cells().require_within_limit(topology_.bounds.size());
        place({topology_, rule, generation_, state().cells});
    }
}

void GridWorld::make_room() {
    const Rect box = summary().box;
    if (box.empty()) {
        safe_generations_ = max_generation;
        return;
    }
    const Rect wanted = bounds_around(box, topology_, *rule_);
    const bool cramped = clearance(box, topology_) * 3 < clearance(box, {wanted, topology_.edges});
    if (cramped || topology_.bounds.size().area() > 2 * wanted.size().area())
        move_grid(wanted, box);

    safe_generations_ = clearance(box, topology_) / rule_->reach();
    if (safe_generations_ == 0 && !within_reach(box.grown(rule_->reach(), rule_->reach())))
        throw WorldFull("stopped at generation {}: the pattern has reached {}", with_thousands(generation_),
                        reach_limit);
    if (safe_generations_ == 0) {
        throw WorldFull(
            "stopped at generation {}: the pattern spans {} cells, and its world cannot grow past the size limit",
            with_thousands(generation_), size_text(box.size()));
    }
    if (safe_generations_ > whole_passes)
        safe_generations_ -= safe_generations_ % whole_passes;
}

Generation GridWorld::take_batch(Generation generations) {
    generations = generations_left(generation_, generations);
    if (!topology_.edges.bounded()) {
        if (safe_generations_ == 0)
            make_room();
        generations = std::min(generations, safe_generations_);
        safe_generations_ -= generations;
    }
    generation_ += generations;
    revision_ = fresh_revision();
    return generations;
}

void GridWorld::advance(Generation generations, const TaskControl* control) {
    // With a `control`, batches are limited to about this much work, so that cancelling takes effect soon.
    constexpr Coord bytes_between_checks = 1 << 20;
    while (generations > 0 && (control == nullptr || !control->cancelled())) {
        const Generation longest =
            ceil_div(bytes_between_checks, static_cast<Coord>(bytes()) * rule_->reach() * rule_->reach());
        const Generation batch = take_batch(control != nullptr ? std::min(generations, longest) : generations);
        simulation_->advance(batch);
        generations -= batch;
    }
}

StepStats GridWorld::advance_measured() {
    take_batch(1);
    StepStats stats = simulation_->advance_measured(topology_.bounds.size());
    stats.generation = generation_;
    return stats;
}

Field GridWorld::read(Rect area) const {
    rule_->cells().require_within_limit(area.size());
    const Rect held = area.clipped(topology_.bounds);
    if (held == area && !area.empty())
        return simulation_->read(held.moved(-topology_.bounds.corner()));
    Field field(area.size(), rule_->cells());
    if (!held.empty())
        field.paste(simulation_->read(held.moved(-topology_.bounds.corner())), held.corner() - area.corner());
    return field;
}

void GridWorld::write(const Patch& patch) {
    const Rect area = clipped_to_reach(topology_.clip(patch.area()));
    if (area.empty())
        return;
    if (!topology_.bounds.contains(area)) {
        const Rect box = summary().box;
        move_grid(bounds_around(box.joined(area), topology_, *rule_), box);
    }
    simulation_->write(area.corner() - topology_.bounds.corner(),
                       patch.cells.cropped(area.moved(-patch.corner)).converted(rule_->cells()));
    safe_generations_ = 0;
    revision_ = fresh_revision();
    writes_.add(revision_, area);
}

Coverage GridWorld::coverage(BlockArea blocks) const {
    if (const CellTexture* texture = simulation_->texture())
        return {topology_.bounds.corner(), texture};
    const Rect stored = blocks.cells().clipped(topology_.bounds);
    const Rect area = stored.empty() ? Rect::at(topology_.bounds.corner(), {1, 1}) : stored;
    return {area.corner(), read(area)};
}

WorldState GridWorld::state() const {
    const Rect area = topology_.edges.bounded() ? topology_.bounds : summary().box;
    return {topology_, rule_, generation_, Snapshot(read(area), area.corner())};
}

} // namespace betalife
