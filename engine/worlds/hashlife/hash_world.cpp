#include "engine/worlds/hashlife/hash_world.hpp"

#include "engine/base/text.hpp"
#include "engine/cells/quadtree/density.hpp"
#include "engine/cells/quadtree/quadtree_builder.hpp"
#include "engine/cells/quadtree/quadtree_edits.hpp"
#include "engine/rules/registry.hpp"
#include "engine/worlds/hashlife/universe.hpp"

namespace betalife {
namespace {

void require_hashlife_suits(const Rule& rule, Edges edges) {
    if (const std::string refusal = hashlife_refusal(rule, edges); !refusal.empty())
        throw InputError("{}", refusal);
}

} // namespace

std::string hashlife_refusal(const Rule& rule, Edges edges) {
    if (rule.is_3d())
        return "HashLife runs only flat worlds";
    if (rule.cells().continuous())
        return "HashLife runs only discrete rules";
    if (rule.reach() > 1)
        return fmt::format("HashLife runs only rules of range 1, and this has range {}", rule.reach());
    if (rule.needs_bounds())
        return fmt::format("HashLife needs empty space to stay empty, but {}", rule.traits().why_bounded);
    return edges == Edges::all(Edge::infinite) ? "" : "HashLife runs only on the infinite plane";
}

HashWorld::HashWorld(const WorldState& state, HashLifeLimits limits) : limits_(limits) {
    if (limits_.memory == 0)
        limits_.memory = machine_bytes() / 2;
    load(state);
}

HashWorld::~HashWorld() = default;

void HashWorld::show(Quadtree cells) {
    cells_ = std::move(cells);
    topology_.bounds = cells_.box().empty() ? Rect::at(topology_.bounds.centre(), {1, 1}) : cells_.box();
    revision_ = fresh_revision();
}

void HashWorld::replace(const RulePtr& rule, Quadtree cells) {
    if (universe_ && !same_definition(*rule, *rule_))
        universe_.reset();
    rule_ = rule;
    show(std::move(cells));
    newer_ = Newer::cells;
    longest_step_ = 16;
    age_ = 0;
}

void HashWorld::load(const WorldState& state) {
    require_hashlife_suits(*state.rule, state.topology.edges);
    Quadtree cells = state.cells.converted(state.rule->cells()).tree();
    topology_ = state.topology;
    generation_ = state.generation;
    replace(state.rule, std::move(cells));
    load_id_ = revision_;
}

void HashWorld::set_rule(const RulePtr& rule) {
    require_hashlife_suits(*rule, topology_.edges);
    replace(rule, converted(cells_, rule->cells()));
}

void HashWorld::write(const Patch& patch) {
    const Rect area = clipped_to_reach(patch.area());
    if (area.empty())
        return;
    const Field cells = patch.cells.cropped(area.moved(-patch.corner)).converted(rule_->cells());
    replace(rule_, overlaid(cleared(cells_, area), quadtree_of(cells.bits(), area.corner())));
    writes_.add(revision_, area);
}

void HashWorld::fetch_cells() {
    if (newer_ != Newer::universe)
        return;
    Quadtree cells = universe_->cells();
    if (!within_reach(cells.box()))
        throw InputError("the pattern reaches past {}", reach_limit);
    show(std::move(cells));
    newer_ = Newer::neither;
}

bool HashWorld::step(Generation generations, const TaskControl* control) {
    if (!universe_)
        universe_ = std::make_unique<hashlife::Universe>(*rule_, limits_.memory, limits_.threads);
    if (newer_ == Newer::cells) {
        universe_->load(cells_);
        newer_ = Newer::neither;
    }
    const bool may_leave = power_of_two(universe_->level() - 1) + generations >= max_coordinate / 2;
    if (may_leave)
        fetch_cells(); // to go back to
    const Stopwatch stopwatch;
    const bool finished = universe_->advance(generations, control);
    spent_ += stopwatch.elapsed();
    if (!finished)
        return false;
    const Seconds spent = std::exchange(spent_, 0);
    newer_ = Newer::universe;
    try {
        if (may_leave)
            fetch_cells();
    } catch (const InputError&) {
        newer_ = Newer::cells;
        longest_step_ = std::max<Generation>(1, longest_step_ / 2);
        if (generations == 1)
            throw WorldFull("stopped at generation {}: the pattern has reached {}", with_thousands(generation_),
                            reach_limit);
        return true;
    }
    generation_ += generations;
    age_ += generations;
    // Short steps cost little more in all, and lose less when they are cancelled.
    if (spent > 4)
        longest_step_ = std::max<Generation>(1, longest_step_ / 2);
    else if (spent < 1 && age_ % (2 * longest_step_) == 0)
        longest_step_ *= 2;
    return true;
}

void HashWorld::advance(Generation generations, const TaskControl* control) {
    const Generation goal = generation_ + generations;
    try {
        while (generation_ < goal) {
            const Generation wanted = std::min(goal - generation_, longest_step_ - age_ % longest_step_);
            if (!step(generations_left(generation_, wanted), control) || (control != nullptr && control->cancelled()))
                break;
        }
    } catch (const hashlife::OutOfNodes&) {
        fetch_cells();
        throw WorldFull("stopped at generation {}: the pattern no longer fits in the {} MiB that HashLife may use",
                        with_thousands(generation_), with_thousands(limits_.memory >> 20));
    } catch (const std::bad_alloc&) {
        fetch_cells();
        throw WorldFull("stopped at generation {}: the machine has no more memory", with_thousands(generation_));
    } catch (const WorldFull&) {
        fetch_cells();
        throw;
    }
    fetch_cells();
}

StepStats HashWorld::advance_measured() {
    const Quadtree before = cells_;
    advance(1);
    const BigInt births = count_only_in(cells_, before);
    const BigInt deaths = count_only_in(before, cells_);
    StepStats stats{generation_, summary().population, static_cast<double>(births), static_cast<double>(deaths)};
    stats.exact = {cells_.population(), births, deaths};
    complete_discrete(stats, topology_.bounds.size());
    return stats;
}

Coverage HashWorld::coverage(BlockArea blocks) const {
    constexpr Coord most_averaged = 4; // with larger blocks, the cells would far outnumber the pixels
    if (blocks.side <= most_averaged) {
        const Rect stored = blocks.cells().clipped(topology_.bounds);
        const Rect area = stored.empty() ? Rect::at(blocks.cells().corner(), {1, 1}) : stored;
        return {area.corner(), read(area)};
    }
    const DensityMap densities(cells_, blocks.area, blocks.side);
    ValueGrid shades(blocks.area.size());
    std::ranges::transform(densities.light(blocks.area, densities.typical()).values(), shades.values().begin(),
                           [](std::uint8_t light) { return std::sqrt(static_cast<float>(light) / 255); });
    return {blocks.cells().corner(), Field(std::move(shades)), true};
}

} // namespace betalife
