#include "engine/analysis/objects/settle.hpp"

#include "engine/analysis/objects/clustering.hpp"
#include "engine/analysis/objects/population_watch.hpp"
#include "engine/analysis/objects/separator.hpp"
#include "engine/base/text.hpp"
#include "engine/worlds/cpu_worlds.hpp"

namespace betalife {
namespace {

constexpr Coord most_settled_cells = 20'000'000;
/// Of stepping a live cell in a list, against one in a world.
constexpr double list_cost = 20;
constexpr Coord sample_interval = PopulationWatch::interval;

Coord population_of(const World& world) {
    return saturated(world.summary().count());
}

void add_objects(Ash& ash, const std::vector<PlacedObject>& objects, Coord generation) {
    for (const auto& [object, offset] : objects) {
        const Orbit& orbit = object->orbit;
        ash.objects.push_back({object->apgcode, box_of(orbit.at(generation)).moved(offset),
                               corner_of(orbit.shift) / static_cast<double>(orbit.period())});
    }
}

/// Advances the worlds together to the first generation at which done() is true. It must stay true from then on.
void advance_until(std::initializer_list<World*> worlds, const std::function<bool()>& done,
                   const TaskControl& control) {
    std::vector<WorldState> before;
    while (!done() && !control.cancelled()) {
        before.clear();
        for (World* world : worlds) {
            before.push_back(world->state());
            world->advance(sample_interval);
        }
    }
    for (std::size_t index = 0; index < before.size(); ++index)
        worlds.begin()[index]->load(before[index]);
    while (!done() && !control.cancelled()) {
        for (World* world : worlds)
            world->advance(1);
    }
}

class Settler {
public:
    Settler(const WorldState& start, SettleLimits limits, TaskControl& control)
        : start_(start), rule_(*start.rule), world_(make_hybrid_world(start)), limits_(limits), control_(control) {
        limits_.population = std::max(limits.population, 4 * population_of(*world_));
    }

    Settling run() {
        Settling result;
        try {
            result.ash = start_.topology.edges == Edges::all(Edge::infinite) ? on_plane() : within_edges();
        } catch (const WorldFull&) {
            exploded_ = true;
        }
        if (control_.cancelled())
            result.ash.reset();
        result.tried = tried_;
        result.exploded = exploded_;
        result.population = population_of(*world_);
        return result;
    }

private:
    /// Runs on to the next sample. False if a limit is in the way.
    bool advance() {
        const Coord population = population_of(*world_);
        exploded_ = population > limits_.population;
        work_ += static_cast<double>(population * sample_interval);
        if (exploded_ || tried_ >= limits_.generations || work_ + list_cost * separator_.work() > limits_.work)
            return false;
        control_.report(static_cast<double>(tried_) / static_cast<double>(limits_.generations));
        const Coord generations =
            round_up(saturated(std::min<Generation>(sample_interval, limits_.generations - tried_)), rule_.stride());
        world_->advance(generations, &control_);
        tried_ += generations;
        return !control_.cancelled();
    }

    /// Gives up after stepping `most_work` live cells. The cells are first watched for up to `most_watched`
    /// generations.
    std::optional<Ash> try_to_separate(Coord longest_period, double most_work, double most_watched = 0) {
        const double watched = std::min(most_watched, most_work / static_cast<double>(population_of(*world_) + 1));
        const TaskControl trial = TaskControl::until(
            [&, limit = separator_.work() + most_work] { return control_.cancelled() || separator_.work() > limit; });
        const auto objects = separator_.separate_clusters(
            clusters_over_time(world_->state(), std::llround(watched), control_), longest_period, &trial);
        return objects ? std::optional(ash_of(*objects)) : std::nullopt;
    }

    // Oscillators of many periods have a population that hardly ever repeats. So there are also trials at ever longer
    // intervals, which may cost half as much as the run so far, and a thorough one at the end.
    std::optional<Ash> on_plane() {
        constexpr Coord longest_blind_period = 10'000;
        constexpr double thorough_work = 5e7;
        world_->advance(start_.generation % rule_.stride() == 0 ? 0 : 1);
        std::optional<Ash> ash;
        PopulationWatch watch;
        for (Generation next_blind = 4 * sample_interval; !ash && advance();) {
            if (const std::optional<Coord> longest_period = watch.add(population_of(*world_)))
                ash = try_to_separate(*longest_period, thorough_work);
            if (!ash && tried_ >= limits_.generations) {
                ash = try_to_separate(longest_blind_period, std::min(thorough_work, (limits_.work - work_) / list_cost),
                                      2000);
            } else if (!ash && tried_ >= next_blind) {
                ash = try_to_separate(saturated(std::min<Generation>(tried_ / 2, longest_blind_period)),
                                      work_ / list_cost / 2, 120);
                next_blind *= 4;
            }
        }
        return ash;
    }

    /// The objects are run backwards, and the lifespan ends where the pattern first is what they then were.
    Ash ash_of(const std::vector<PlacedObject>& objects) {
        const Generation separated = world_->generation();
        const auto now = [&] { return saturated(world_->generation() - separated); };
        const auto only_objects = [&] {
            Coord population = 0;
            for (const PlacedObject& placed : objects)
                population += std::ssize(placed.object->orbit.phase_at(now()));
            if (population != population_of(*world_))
                return false;
            CellList expected;
            for (const auto& [object, offset] : objects)
                std::ranges::copy(moved(object->orbit.at(now()), offset), std::back_inserter(expected));
            std::ranges::sort(expected, reading_order);
            return expected == cell_list(world_->state().cells);
        };
        world_->load(start_);
        advance_until({world_.get()}, only_objects, control_);
        Ash ash{world_->generation() - start_.generation, world_->generation(), {}};
        add_objects(ash, objects, now());
        return ash;
    }

    /// Brent's search for a cycle, among the samples.
    std::optional<Ash> within_edges() {
        WorldState earlier = world_->state();
        for (Generation gap = sample_interval; advance();) {
            WorldState now = world_->state();
            if (now.cells == earlier.cells)
                return ash_of_cycle(now.generation - earlier.generation);
            if (now.generation - earlier.generation == gap) {
                earlier = std::move(now);
                gap *= 2;
            }
        }
        return std::nullopt;
    }

    Ash ash_of_cycle(Generation period) {
        const std::unique_ptr<World> ahead = make_cpu_world(start_);
        ahead->advance(period, &control_);
        world_->load(start_);
        advance_until(
            {world_.get(), ahead.get()}, [&] { return world_->state().cells == ahead->state().cells; }, control_);
        Ash ash{world_->generation() - start_.generation, world_->generation(), {}};
        for (const CellList& cluster :
             control_.cancelled() ? std::vector<CellList>() : unwrapped_clusters(world_->state())) {
            if (const auto objects = separator_.separate(cluster, saturated(period), &control_))
                add_objects(ash, *objects, 0);
            else
                ash.objects.push_back({"", box_of(cluster), {}});
        }
        return ash;
    }

    const WorldState& start_;
    SparseRule rule_;
    Separator separator_{rule_};
    std::unique_ptr<World> world_;
    SettleLimits limits_;
    TaskControl& control_;
    Generation tried_ = 0;
    double work_ = 0;
    bool exploded_ = false;
};

} // namespace

WorldState without_mere_marks(WorldState state) {
    if (!state.rule->cells().has_marks())
        return state;
    bool walled = false;
    state.cells.for_each_cell([&](Point, int value) { walled = walled || value == CellType::wall_state; });
    if (!walled) {
        state.rule = state.rule->with_history(false);
        state.cells = state.cells.converted(CellType::discrete());
    }
    return state;
}

std::string describe_failure(const Settling& settling) {
    return fmt::format("{} {} generations", settling.exploded ? "is still growing after" : "has not settled in",
                       with_thousands(settling.tried));
}

std::string why_no_ash(const WorldState& start) {
    const CellSummary cells = start.cells.summary();
    if (std::max(cells.population, cells.occupied_in_tree) > most_settled_cells && !start.cells.type().continuous())
        return fmt::format("objects are counted in patterns of up to {} cells", with_thousands(most_settled_cells));
    const WorldState plain = without_mere_marks(start);
    if (plain.rule->cells().has_marks())
        return "objects cannot be counted among walls";
    if (std::string refusal = why_no_objects(*plain.rule); !refusal.empty())
        return refusal;
    if (plain.rule->needs_bounds() && !runs_inverted(*plain.rule, plain.topology.edges))
        return "under a B0 rule, objects are counted only on the infinite plane";
    return "";
}

Settling settle(const WorldState& start, SettleLimits limits, TaskControl& control) {
    if (const std::string refusal = why_no_ash(start); !refusal.empty())
        throw InputError("{}", refusal);
    return Settler(without_mere_marks(start), limits, control).run();
}

} // namespace betalife
