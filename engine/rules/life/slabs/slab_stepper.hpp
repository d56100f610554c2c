#pragma once

#include "engine/base/thread_pool.hpp"
#include "engine/rules/life/slabs/compiled_step.hpp"

namespace betalife::life {

/// How a world is cut into slabs.
struct SlabPlan {
    /// One slab's part of an axis.
    struct Piece {
        /// The cells that it is responsible for, and the wider range that it holds.
        Axis inside;
        Axis padded;
    };

    std::vector<Piece> columns;
    std::vector<Piece> rows;
};

/// Steps every cell of a world, in slabs. See slab.hpp.
class SlabStepper {
public:
    /// The most generations in a pass. A longer one transposes less often, but needs a wider rim.
    static constexpr Coord longest_pass = 32;

    SlabStepper(std::unique_ptr<CompiledStep> step, int planes) : step_(std::move(step)), planes_(planes) {}

    /// How many cells a pass steps for each of the world's, with the rims and the padding to whole vectors.
    [[nodiscard]] double overhead(Size world, Coord generations, int threads) const;
    void run_pass(const BitGrid& world, BitGrid& next, const Topology& grid, Coord generations, ThreadPool& pool);

private:
    [[nodiscard]] SlabPlan plan_for(Size world, Coord generations, int threads) const;

    std::unique_ptr<CompiledStep> step_;
    int planes_;
    /// One for each thread.
    std::vector<Slab> slabs_;
};

} // namespace betalife::life
