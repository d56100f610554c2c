#include "engine/run/trials_of_run.hpp"

#include "engine/rules/registry.hpp"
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

/// FNV-1a. A soup's cells are left out, and shades are rounded, since processors may differ in their last bits.
std::string checksum_of(const RunSpec& run, const WorldState& start) {
    std::uint64_t sum = 0xCBF29CE484222325;
    const auto add = [&](auto number) { sum = (sum ^ static_cast<std::uint64_t>(number)) * 0x100000001B3; };
    const auto add_cell = [&](Point cell, float value) {
        for (const Coord number : {cell.x, cell.y, Coord{std::lround(255 * value)}})
            add(number);
    };
    std::ranges::for_each(run.rule->definition(), [&](char letter) { add(static_cast<std::uint8_t>(letter)); });
    if (has_drawn_beta_map(*run.rule))
        Field(*run.rule->beta_map()->shades(run.rule->beta_map()->size())).for_each_nonzero(add_cell);
    if (const VolumePtr& volume = start.cells.volume(); !std::holds_alternative<Soup>(run.start))
        (volume ? volume->stacked() : start.cells.read(start.topology.bounds)).for_each_nonzero(add_cell);
    add(std::lround(1000 * run.soup_shape.ball));
    add(run.soup_shape.symmetry);
    return fmt::format("{:016x}", sum);
}

} // namespace

Trials trials_of(RunSpec run, int seeds, TrialWorld world) {
    Soup* soup = std::get_if<Soup>(&run.start);
    if (soup == nullptr && seeds > 1)
        throw InputError("only a soup has seeds, and this run starts from given cells");
    if (world == TrialWorld::small_unless_chosen && run.origin.kind == Origin::Kind::scene)
        world = TrialWorld::own;
    const bool usual_soup = soup != nullptr && run.topology.bounds.size() == default_soup_size;
    if (world != TrialWorld::own && !has_drawn_beta_map(*run.rule) &&
        (world == TrialWorld::small || usual_soup || run.unbounded_edges || !run.topology.edges.bounded()))
        shrink_world(run);
    Trials trials;
    trials.starts.push_back(bounded(start_state(run)));
    CellType::real().require_within_limit(trials.starts.front().topology.bounds.size());
    trials.checksum = checksum_of(run, trials.starts.front());
    trials.world_name = describe(trials.starts.front().topology, run.depth);
    if (soup == nullptr) {
        trials.start_name = run.name;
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
