#pragma once

#include "engine/analysis/sweep/behaviour.hpp"
#include "engine/analysis/sweep/trials.hpp"

namespace betalife {

/// A setting that is worth a look.
struct Surprise {
    RulePtr rule;
    /// How it differs from the rule that the search began with, such as "β 24, Time step 0.5".
    std::string changes;
    Outcome outcome;
    /// Its last generation.
    ValueGrid picture;
};

/// Tries variations of the trials' rule on their first start, and returns up to nine that stay lively and are most
/// unlike each other. The same seed gives the same ones.
std::vector<Surprise> find_surprises(const Trials& trials, std::uint64_t seed, TaskControl& control);

/// The flags that choose this rule; empty if it needs a file, for its table or its β map.
std::string flags_for(const Rule& rule);

} // namespace betalife
