#include "engine/analysis/identify/identify.hpp"

#include "engine/analysis/census/census_report.hpp"
#include "engine/analysis/identify/cycle.hpp"
#include "engine/analysis/identify/linear_growth.hpp"
#include "engine/analysis/objects/naming.hpp"
#include "engine/analysis/wrapped_box.hpp"
#include "engine/worlds/cpu_worlds.hpp"
#include "engine/worlds/hashlife/hash_world.hpp"

namespace betalife {
namespace {

bool on_plane(const WorldState& state) {
    return state.topology.edges == Edges::all(Edge::infinite);
}

WorldState advanced(const WorldState& state, Generation generations, const TaskControl& control) {
    if (generations == 0)
        return state;
    const std::unique_ptr<World> world = make_hybrid_world(state);
    world->advance(generations, &control);
    return world->state();
}

Box3 live_box(const WorldState& state) {
    const Snapshot cells = state.cells.type().continuous() ? state.cells.converted(CellType::discrete()) : state.cells;
    if (const VolumePtr& volume = cells.volume())
        return volume->summary().box;
    const Rect box = cells.summary().box;
    return {{box.x, box.y, 0}, Size3::of(box.size(), 1)};
}

/// A torus looks the same from each cell, so a small pattern can be moved to its middle, where it is in one piece.
WorldState away_from_seams(WorldState state) {
    const Rect bounds = state.topology.bounds;
    if (state.topology.edges != Edges::all(Edge::wrap) || state.cells.volume() ||
        bounds.size().area() > Snapshot::most_flattened)
        return state;
    const std::unique_ptr<World> world = make_single_thread_world(state);
    const Rect seen = Rect::centred(bounds.size()).moved(wrapped_box(*world, world->summary()).centre());
    Field centred(bounds.size(), state.rule->cells());
    state.topology.for_each_image(
        seen, [&](Rect part, Point shift) { centred.paste(world->read(part), part.corner() + shift - seen.corner()); });
    state.cells = Snapshot(std::move(centred), bounds.corner());
    return state;
}

/// Adds the heat and the box, from a state of the cycle.
void measure_cycle(Identity& identity, const WorldState& state, const TaskControl& control) {
    const bool moves = identity.kind == Identity::Kind::spaceship;
    const std::unique_ptr<World> world = make_cpu_world(state);
    const Point3 first = live_box(state).corner;
    Point3 low;
    Point3 high;
    double changes = 0;
    for (Generation done = 0; done < identity.period && !control.cancelled(); ++done) {
        const Box3 box = live_box(world->state());
        const Point3 corner = moves ? Point3{} : box.corner - first;
        low = {std::min(low.x, corner.x), std::min(low.y, corner.y), std::min(low.z, corner.z)};
        high = {std::max(high.x, corner.x + box.size.width), std::max(high.y, corner.y + box.size.height),
                std::max(high.z, corner.z + box.size.depth)};
        const StepStats stats = world->advance_measured();
        changes += stats.births + stats.deaths;
    }
    identity.heat = changes / static_cast<double>(identity.period);
    identity.box = Size3{high.x - low.x, high.y - low.y, high.z - low.z};
}

/// Adds the apgcode, if the cycle is the same on the plane, and says what it consists of if that is several objects.
void name_cycle(Identity& identity, const WorldState& state, TaskControl& control) {
    const SparseRule rule(*state.rule);
    const Snapshot cells = advanced(state, state.generation % rule.stride() == 0 ? 0 : 1, control).cells;
    const std::optional<Orbit> orbit = find_orbit(rule, cell_list(cells), saturated(identity.period));
    if (!orbit)
        return;
    if (identity.ash.empty()) {
        const WorldState alone{{cells.area(), Edges::all(Edge::infinite)}, state.rule, 0, cells};
        const Settling settling = settle(alone, {.generations = 2000, .work = 1e7}, control);
        if (settling.ash && settling.ash->objects.size() > 1)
            identity.ash = describe_objects(census_of(*settling.ash, *state.rule));
    }
    if (identity.after == 0 || identity.ash.empty()) // scattered ash is better told by its objects
        identity.apgcode = apgcode_of(*orbit, rule);
}

Identity from_ash(const WorldState& start, const Ash& ash, TaskControl& control) {
    const bool together = std::ranges::all_of(
        ash.objects, [&](const Ash::Placed& object) { return object.velocity == ash.objects.front().velocity; });
    Identity identity =
        together || !on_plane(start) ? find_cycle(advanced(start, ash.lifespan, control), control) : Identity{};
    identity.after += ash.lifespan;
    identity.lifespan = ash.lifespan;
    if (ash.objects.size() > 1)
        identity.ash = describe_objects(census_of(ash, *start.rule));
    return identity;
}

/// The quick searches come first.
Identity search(const WorldState& start, TaskControl& control) {
    constexpr Generation short_search = 400;
    constexpr double settling_work = 4e8; // enough for the longest methuselahs that soups have given
    const bool may_grow = hashlife_refusal(*start.rule, start.topology.edges).empty();
    const bool has_ash = why_no_ash(start).empty();
    Identity quick = find_cycle(start, control, may_grow || has_ash ? short_search : longest_cycle_search);
    if (quick.repeats() || (!may_grow && !has_ash))
        return quick;
    if (auto growth = may_grow ? find_linear_growth(start, 3 * short_search, control) : std::nullopt)
        return *growth;
    const Settling settling = has_ash ? settle(start, {.work = settling_work}, control) : Settling{};
    if (settling.ash)
        return from_ash(start, *settling.ash, control);
    if (auto growth =
            may_grow && !settling.exploded ? find_linear_growth(start, longest_cycle_search, control) : std::nullopt)
        return *growth;
    Identity identity = quick.after < short_search ? quick : find_cycle(start, control);
    if (!identity.repeats()) {
        identity.after = std::max(identity.after, settling.tried);
        identity.grows = settling.population > 2 * start.cells.summary().count();
    }
    return identity;
}

} // namespace

Identity identify(const WorldState& state, TaskControl& control) {
    constexpr double most_cells = 5e6;
    const CellSummary cells = state.cells.summary();
    if (state.cells.is_tree() && cells.occupied_in_tree > most_cells)
        return {};
    WorldState start = without_mere_marks(state);
    if (on_plane(start)) // so that a ship at the edge of the plane has room
        start.cells = start.cells.moved_to(Rect::centred(start.cells.size()).corner());
    Identity identity;
    try {
        start = away_from_seams(std::move(start));
        identity = search(start, control);
        if (identity.repeats() && !identity.lifespan)
            identity.lifespan = identity.after;
        if (identity.repeats() && identity.kind != Identity::Kind::empty && !control.cancelled()) {
            const WorldState cycle = away_from_seams(advanced(start, identity.after, control));
            measure_cycle(identity, cycle, control);
            if (why_no_ash(cycle).empty())
                name_cycle(identity, cycle, control);
        }
    } catch (const WorldFull&) {
        return identity; // what was found before the world's limit was reached
    }
    // A glider that has far to fly before it hits something makes no methuselah.
    constexpr Generation least_lifespan = 100;
    const Generation crossing = 8 * Generation{std::max(cells.box.width, cells.box.height)};
    identity.methuselah =
        !start.cells.type().continuous() && identity.lifespan > std::max({least_lifespan, cells.count(), crossing});
    return identity;
}

WorldState isolated(WorldState state, Rect area) {
    state.cells = state.cells.cropped(area.clipped(state.cells.area()));
    if (!state.rule->needs_bounds())
        state.topology = {state.cells.area(), Edges::all(Edge::infinite)};
    else if (state.topology.edges.bounded())
        state.cells = state.cells.cropped(state.topology.bounds);
    return state;
}

} // namespace betalife
