#pragma once

#include "engine/worlds/world.hpp"

#include <functional>
#include <optional>

// engine/analysis answers questions about worlds, on any engine:
//
//   compare.hpp            does an engine agree with the reference engine? (`betalife verify`)
//   background_check.hpp   the same question, asked now and then of a live run, on another thread
//   identify/              does the pattern repeat, grow like a gun, or settle?
//   objects/, census/      which objects does a pattern leave, and which do random soups leave?
//   sweep/                 how does a run change with the parameters, and from which β does it follow the discrete
//   rule? evolve.hpp             what would some cells become by themselves? probe.hpp              what will one cell
//   become?
//
// A discrete rule must match the reference exactly, however long it runs. A continuous rule can be chaotic, so that
// float and double runs soon part even when both are right. Each of its steps is therefore checked alone, from the
// state that the checked engine itself had before it, within RuleTraits::tolerance. A batch of steps must then equal
// those single steps bit for bit, which catches faults that appear only in batches.
namespace betalife {

struct Mismatch {
    Generation generation = 0;
    Point cell;
    double got = 0;
    double expected = 0;
    /// In a volume, the slice that the cell is in.
    std::optional<Coord> z;
};

struct CheckResult {
    double max_error = 0;
    /// The first cell, in reading order, that is out by more than the tolerance.
    std::optional<Mismatch> mismatch;

    /// Keeps the larger error and the earlier mismatch.
    void include(const CheckResult& later);
};

/// Compares two states cell by cell. A NaN or infinite value counts as an error of 1.
CheckResult compare(const WorldState& got, const WorldState& expected, double tolerance);

/// The state that the reference engine reaches from `before`. It stops early if `control` is cancelled.
WorldState reference_future(const WorldState& before, Generation generations, const TaskControl* control = nullptr);

/// True if the continuous world's cells above ½ are exactly the discrete world's live cells.
bool matches_discrete(const World& continuous, const World& discrete);

std::string describe(const Mismatch& mismatch);

/// Advances the worlds, which must all start in the same state, and returns each one's result against the reference.
/// Batches vary in length as they do in normal runs. A world stops at its first mismatch. `progress` is called with the
/// number of generations done so far.
std::vector<CheckResult> verify(std::span<World* const> worlds, Generation generations,
                                const std::function<void(Generation)>& progress = {});

} // namespace betalife
