#include "engine/run/trials_of_run.hpp"

#include "engine/scene/dimensions.hpp"

namespace betalife {
namespace {

/// A torus on which a soup or this pattern has room to show what it does.
void shrink_world(RunSpec& run) {
    const bool soup = std::holds_alternative<Soup>(run.start);
    const Coord side = run.rule->is_3d() ? 32 : std::max<Coord>(64, round_up(6 * run.rule->reach(), 32));
    const Rect cells = soup ? Rect{} : start_area(run);
    const Size own = run.topology.bounds.size();
    Size size =
        soup ? Size{side, side} : Size{std::max(side, cells.width + side / 2), std::max(side, cells.height + side / 2)};
    if (run.topology.edges.bounded() && !run.unbounded_edges)
        size = {std::min(size.width, own.width), std::min(size.height, own.height)};
    if (size == own && run.topology.edges.bounded())
        return;
    run.topology = with_fitting_join({Rect::centred(size).moved(cells.centre()),
                                      run.topology.edges.bounded() ? run.topology.edges : Edges::all(Edge::wrap)});
    run.depth = soup ? std::min(run.depth, side) : run.depth;
}

} // namespace

Trials trials_of(RunSpec run, int seeds, TrialWorld world) {
    Soup* soup = std::get_if<Soup>(&run.start);
    if (soup == nullptr && seeds > 1)
        throw InputError("only a soup has seeds, and the start is {}", run.name);
    const bool usual_soup = soup != nullptr && run.topology.bounds.size() == default_soup_size;
    // A β map is painted for the world as it is.
    if (world != TrialWorld::own && !(run.rule->beta_map() && !run.rule->beta_map()->gradient()) &&
        (world == TrialWorld::small || usual_soup || run.unbounded_edges || !run.topology.edges.bounded()))
        shrink_world(run);
    Trials trials;
    trials.starts.push_back(bounded(start_state(run)));
    CellType::real().require_within_limit(trials.starts.front().topology.bounds.size());
    trials.world_name = describe(trials.starts.front().topology, run.depth);
    if (soup == nullptr) {
        trials.start_name =
            fmt::format("{} (population {:.6g})", run.name, trials.starts.front().cells.summary().population);
        return trials;
    }
    trials.start_name = fmt::format("soup of density {:g}, {}", soup->density,
                                    seeds == 1 ? fmt::format("seed {}", soup->seed)
                                               : fmt::format("seeds {} to {}", soup->seed, soup->seed + seeds - 1));
    while (std::ssize(trials.starts) < seeds) {
        ++soup->seed;
        trials.starts.push_back(bounded(start_state(run)));
    }
    return trials;
}

} // namespace betalife
