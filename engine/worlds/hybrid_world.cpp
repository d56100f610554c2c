#include "engine/worlds/hybrid_world.hpp"

namespace betalife {
namespace {

/// A grid of up to this many cells is quick however few of them live.
constexpr Coord small_grid = 1 << 24;
/// More generations than this in one call are a long run.
constexpr Generation longest_play = 1024;

/// The ash of a soup of Life is a little denser than this.
bool is_dense(const CellSummary& cells) {
    return 48 * cells.population > static_cast<double>(cells.box.size().area());
}

} // namespace

HybridWorld::HybridWorld(SimulationFactory make, const WorldState& state, HashLifeLimits limits, Choice choice)
    : make_(std::move(make)), limits_(limits), choice_(choice) {
    load(state);
}

template <class Change>
void HybridWorld::forward(Change change) {
    const auto adopt = [this] {
        if (!grid_ && !hash_)
            return;
        topology_ = active().topology();
        rule_ = active().rule();
        generation_ = active().generation();
        revision_ = active().revision();
    };
    try {
        change();
    } catch (...) {
        adopt();
        throw;
    }
    adopt();
}

bool HybridWorld::suits_grid(const CellSummary& cells, const Rule& rule) const {
    if (choice_ == Choice::hashlife_if_possible || (cells.box.size().area() > small_grid && !is_dense(cells)))
        return false;
    const Rect roomy = Rect::of(cells.box.grown(256, 256).size());
    return rule.cells().within_limit(roomy.size()) && make_()->can_hold({roomy, Edges::all(Edge::dead)}, rule);
}

void HybridWorld::load_grid(const WorldState& state) {
    if (grid_)
        grid_->load(state);
    else
        grid_ = std::make_unique<GridWorld>(make_(), state);
}

void HybridWorld::load_hashlife(const WorldState& state) {
    if (hash_)
        hash_->load(state);
    else
        hash_ = std::make_unique<HashWorld>(state, limits_);
    grid_.reset();
}

void HybridWorld::load(const WorldState& state) {
    const bool possible = hashlife_refusal(*state.rule, state.topology.edges).empty();
    const CellSummary cells = possible ? state.cells.summary() : CellSummary{};
    forward([&] {
        if (possible && !suits_grid({cells.population, state.cells.area()}, *state.rule))
            load_hashlife(state);
        else
            load_grid(state);
    });
    load_id_ = revision_;
    // Even handing over a large soup takes a while, and a short run of it is over sooner on the grid.
    const auto area = static_cast<double>(cells.box.size().area());
    trial_ = {std::max(Trial().length, area / 1e9)};
    grid_time_left_ = is_dense(cells) ? area / 2e7 : 0;
}

void HybridWorld::set_rule(const RulePtr& rule) {
    forward([&] {
        if (grid_ || hashlife_refusal(*rule, topology_.edges).empty()) {
            active().set_rule(rule);
            return;
        }
        WorldState changed = state();
        changed.rule = rule;
        load_grid(changed);
    });
}

void HybridWorld::write(const Patch& patch) {
    forward([&] {
        if (grid_ && scales() && !topology_.bounds.contains(patch.area())) {
            const CellSummary cells = summary();
            if (!suits_grid({cells.population + patch.cells.summary().population, cells.box.joined(patch.area())},
                            *rule_))
                load_hashlife(state());
        }
        active().write(patch);
    });
}

void HybridWorld::leave_wasteful_grid() {
    if (!grid_ || grid_->topology().bounds == approved_bounds_)
        return;
    approved_bounds_ = grid_->topology().bounds;
    if (choice_ == Choice::hashlife_if_possible ||
        (approved_bounds_.size().area() > small_grid && !suits_grid(summary(), *rule_)))
        load_hashlife(state());
}

void HybridWorld::run_grid_batch(Generation generations) {
    const auto area = static_cast<double>(grid_->topology().bounds.size().area());
    const Generation batch = std::clamp<Generation>(
        std::llround(0.005 * grid_rate_ / area / whole_passes) * whole_passes, whole_passes, longest_play);
    const Stopwatch stopwatch;
    try {
        grid_->advance(std::min(generations, batch));
    } catch (const WorldFull&) {
        load_hashlife(state());
        grid_time_left_ = 0;
        return;
    }
    if (generations <= batch && area <= small_grid) // ordinary play is not timed, so that it need not wait for the GPU
        return;
    grid_->finish();
    grid_time_left_ -= stopwatch.elapsed();
    grid_rate_ =
        std::lerp(grid_rate_,
                  area * static_cast<double>(std::min(generations, batch)) / std::max(stopwatch.elapsed(), 1e-6), 0.2);
}

void HybridWorld::run_trial(Generation generations, const TaskControl* control) {
    if (grid_)
        load_hashlife(state());
    const Stopwatch stopwatch;
    const TaskControl within_trial = TaskControl::until([&] {
        return trial_.spent + stopwatch.elapsed() > trial_.length || (control != nullptr && control->cancelled());
    });
    const Generation before = hash_->generation();
    hash_->advance(generations, &within_trial);
    trial_.spent += stopwatch.elapsed();
    trial_.generations += hash_->generation() - before;
    if (trial_.spent <= trial_.length)
        return;
    // A step that is under way counts as half done.
    const Generation under_way = std::min(hash_->longest_step(), before + generations - hash_->generation());
    const double rate = (static_cast<double>(trial_.generations) + static_cast<double>(under_way) / 2) / trial_.spent;
    if (const CellSummary cells = summary();
        1.3 * rate * static_cast<double>(cells.box.grown(96, 96).size().area()) < grid_rate_ &&
        suits_grid(cells, *rule_)) {
        load_grid(state());
        hash_.reset();
        grid_time_left_ = 8 * trial_.spent;
    }
    constexpr Seconds longest_trial = 2;
    trial_ = {std::max(trial_.length, std::min(2 * trial_.length, longest_trial))};
}

void HybridWorld::advance(Generation generations, const TaskControl* control) {
    if (!scales()) {
        forward([&] { grid_->advance(generations, control); });
        return;
    }
    // Going back to the grid needs a clear case, or the cells would be handed to and fro.
    short_calls_ = generations <= longest_play / 16 ? std::min(short_calls_ + 1, 100) : 0;
    if (!grid_ && short_calls_ >= 8 && topology_.bounds.size().area() <= small_grid / 4 &&
        suits_grid(summary(), *rule_))
        forward([&] { load_grid(state()); });
    for (const Generation goal = generation_ + generations; generation_ < goal;) {
        forward([&] {
            leave_wasteful_grid();
            const bool play = generations <= longest_play && active().topology().bounds.size().area() <= small_grid;
            if (grid_ && (play || grid_time_left_ > 0))
                run_grid_batch(goal - generation_);
            else
                run_trial(goal - generation_, control);
        });
        if (control != nullptr && control->cancelled())
            return;
    }
}

StepStats HybridWorld::advance_measured() {
    StepStats stats;
    forward([&] {
        if (scales())
            leave_wasteful_grid();
        stats = active().advance_measured();
    });
    return stats;
}

} // namespace betalife
