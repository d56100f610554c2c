#include "engine/analysis/compare.hpp"

#include <array>

namespace betalife {
namespace {

/// These cover single steps, whole and partial passes, and batches long enough for still tiles to be skipped.
constexpr std::array<Generation, 8> batch_lengths = {1, 2, 13, 64, 4, 1, 7, 128};

/// Reruns a failed batch at each shorter length, to find the first generation that is wrong.
CheckResult earliest_failure(World& world, const WorldState& before, Generation length, const CheckResult& at_end) {
    WorldState expected = before;
    for (Generation shorter = 1; shorter < length; ++shorter) {
        expected = reference_future(expected, 1);
        world.load(before);
        world.advance(shorter);
        if (const CheckResult found = compare(world.state(), expected, 0); found.mismatch)
            return found;
    }
    return at_end;
}

/// Checks each step of a batch against the reference, and then the whole batch against those steps, bit for bit.
CheckResult check_continuous_batch(World& world, Generation length) {
    WorldState state = world.state();
    world.advance(length);
    const WorldState batched = world.state();
    world.load(state);
    CheckResult result;
    for (Generation done = 0; done < length && !result.mismatch; ++done) {
        const WorldState expected = reference_future(state, 1);
        world.advance(1);
        state = world.state();
        result.include(compare(state, expected, state.rule->traits().tolerance));
    }
    if (!result.mismatch)
        result.include(compare(batched, state, 0));
    return result;
}

} // namespace

std::vector<CheckResult> verify(std::span<World* const> worlds, Generation generations,
                                const std::function<void(Generation)>& progress) {
    std::vector<CheckResult> results(worlds.size());
    WorldState before = worlds.front()->state();
    const bool inexact = before.rule->traits().tolerance > 0;
    const auto all_failed = [&] {
        return std::ranges::all_of(results, [](const CheckResult& one) { return one.mismatch.has_value(); });
    };
    Generation done = 0;
    for (std::size_t batch = 0; done < generations && !all_failed(); ++batch) {
        const Generation length = std::min(batch_lengths[batch % batch_lengths.size()], generations - done);
        WorldState expected = inexact ? WorldState{} : reference_future(before, length);
        for (std::size_t index = 0; index < worlds.size(); ++index) {
            World& world = *worlds[index];
            if (results[index].mismatch)
                continue;
            if (inexact) {
                results[index].include(check_continuous_batch(world, length));
                continue;
            }
            world.advance(length);
            if (const CheckResult found = compare(world.state(), expected, 0); found.mismatch)
                results[index] = earliest_failure(world, before, length, found);
        }
        before = std::move(expected);
        done += length;
        if (progress)
            progress(done);
    }
    return results;
}

} // namespace betalife
