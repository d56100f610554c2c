#pragma once

#include "engine/analysis/census/census.hpp"

namespace betalife {

struct SoupSearch {
    SoupRange soups{{}, 10'000};
    SoupSymmetry symmetry;
    /// A soup that has not settled by then counts as unsettled. So does one that grows steadily, or too large.
    Coord generations = SettleLimits::usual_generations;
    /// 0 for one on each core.
    int threads = 0;
};

/// One of `parts` equal shares of the soups, counted from 1.
SoupRange share_of(SoupRange soups, std::int64_t part, std::int64_t parts);

/// Runs each soup on the plane until it settles, and counts its objects. The result depends neither on the threads nor
/// on the processor. If it is cancelled, it has the first soups. Throws InputError with why_no_objects().
Census search_soups(const Rule& rule, const SoupSearch& search, TaskControl& control);

} // namespace betalife
