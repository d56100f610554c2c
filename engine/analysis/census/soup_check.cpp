#include "engine/analysis/census/soup_check.hpp"

#include "engine/analysis/census/soup_world.hpp"
#include "engine/worlds/cpu_worlds.hpp"

namespace betalife {

CheckResult verify_soup_world(const RulePtr& rule, const CellList& cells, Generation generations) {
    const auto state_of = [&](const CellList& list, Generation generation) {
        return WorldState{{box_of(list), Edges::all(Edge::infinite)}, rule, generation, snapshot_of(list)};
    };
    const SparseRule sparse(*rule);
    SoupWorld world(sparse);
    world.load(cells);
    const std::unique_ptr<World> reference = make_reference_world(state_of(cells, 0));
    CheckResult result;
    while (reference->generation() < generations && !result.mismatch) {
        world.advance();
        reference->advance(SquareStepper::generations);
        result.include(compare(state_of(world.cells(), reference->generation()), reference->state(), 0));
    }
    return result;
}

} // namespace betalife
