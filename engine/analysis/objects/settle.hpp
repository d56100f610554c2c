#pragma once

#include "engine/analysis/objects/cell_list.hpp"
#include "engine/worlds/world.hpp"

namespace betalife {

/// What is left of a pattern that has settled.
struct Ash {
    struct Placed {
        /// Empty if the object is too large to have one, or holds only by the world's edges.
        std::string apgcode;
        /// Where it is at `generation`. On a torus, this can reach over a side.
        Rect box;
        /// In cells a generation.
        Vec2 velocity;
    };

    /// The generations from the start until there is nothing but these objects, and they will never meet.
    Generation lifespan = 0;
    /// The world's own count at that moment.
    Generation generation = 0;
    std::vector<Placed> objects;
};

struct SettleLimits {
    static constexpr Generation usual_generations = 100'000;

    Generation generations = usual_generations;
    /// A pattern counts as exploding when it has this many cells, and four times as many as at its start.
    Coord population = 200'000;
    /// The sum of the populations of all generations.
    double work = infinity;
};

/// The ash, or else why there is none.
struct Settling {
    std::optional<Ash> ash;
    /// How many generations were run.
    Generation tried = 0;
    /// The population after those, if there is no ash.
    Coord population = 0;
    bool exploded = false;
};

/// Such as "has not settled in 100,000 generations".
std::string describe_failure(const Settling& settling);

/// Why this world cannot be run until it settles into objects. Empty if it can.
std::string why_no_ash(const WorldState& start);

/// Runs a copy of the world on the CPU. On the plane, ships may escape; in any other world, all must repeat exactly.
/// Throws InputError with why_no_ash().
Settling settle(const WorldState& start, SettleLimits limits, TaskControl& control);

/// A world with LifeHistory's marks as one with only its live cells. Walls are more than marks, so with any of those
/// the state is returned as it is.
WorldState without_mere_marks(WorldState state);

} // namespace betalife
