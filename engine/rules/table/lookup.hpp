#pragma once

#include "engine/rules/rule.hpp"
#include "engine/rules/table/diagram.hpp"

namespace betalife::table {

/// A Diagram as flat tables that take several inputs at a time, so that most rules need only one or two look-ups for a
/// cell. Starting from 0, each stage reads its inputs as one number in base `states`, adds what the stage before gave,
/// and finds the entry there. The last stage gives the next state.
struct Lookup {
    /// A stage's number stays below this, so that it fits 16 bits.
    static constexpr std::size_t largest_stage = 1 << 16;

    explicit Lookup(const Diagram& diagram);

    int states = 0;
    /// Each stage's inputs, from the highest digit on.
    std::vector<std::vector<Point>> stages;
    std::vector<std::uint32_t> entries;
    /// True if empty space stays empty.
    bool keeps_empty = false;
};

using LookupPtr = std::shared_ptr<const Lookup>;

// The fast engines' steps, in lookup_stepper.cpp and lookup.cpp.
std::unique_ptr<CpuStepper> make_lookup_stepper(const LookupPtr& lookup);
std::unique_ptr<BlockStepper> make_lookup_block_stepper(const LookupPtr& lookup);
ShaderRecipe lookup_recipe(const Lookup& lookup);

} // namespace betalife::table
