#include "engine/cells/step_stats.hpp"

#include <fmt/core.h>

#include <cmath>

namespace betalife {

void complete_discrete(StepStats& stats, Size size) {
    stats.change = stats.births + stats.deaths;
    stats.histogram.front() = static_cast<double>(size.area()) - stats.population;
    stats.histogram.back() = stats.population;
}

static StepStats stats_of(const Field& before, const ValueGrid& after) {
    StepStats stats;
    const std::span<const float> olds = before.values().values();
    const std::span<const float> news = after.values();
    for (std::size_t index = 0; index < news.size(); ++index) {
        stats.population += news[index];
        stats.births += news[index] > 0.5F && olds[index] <= 0.5F ? 1 : 0;
        stats.deaths += news[index] <= 0.5F && olds[index] > 0.5F ? 1 : 0;
        stats.change += std::abs(news[index] - olds[index]);
        ++stats.histogram[std::clamp(static_cast<int>(news[index] * StepStats::bins), 0, StepStats::bins - 1)];
    }
    return stats;
}

static StepStats stats_of(const Field& before, const BitGrid& after) {
    StepStats stats;
    for (Coord y = 0; y < after.size().height; ++y) {
        for (Coord word = 0; word < after.words_per_row(); ++word) {
            const Word was = before.bits().live(word, y);
            const Word is = after.live(word, y);
            stats.population += std::popcount(is);
            stats.births += std::popcount(is & ~was);
            stats.deaths += std::popcount(was & ~is);
        }
    }
    complete_discrete(stats, after.size());
    return stats;
}

StepStats stats_between(const Field& before, const Field& after) {
    return after.visit([&](const auto& grid) { return stats_of(before, grid); });
}

std::string csv_row(const StepStats& stats) {
    if (stats.exact) {
        const auto [population, births, deaths] = *stats.exact;
        return fmt::format("{},{},{},{},{}\n", stats.generation, population, births, deaths, births + deaths);
    }
    return fmt::format("{},{:.10g},{:.10g},{:.10g},{:.10g}\n", stats.generation, stats.population, stats.births,
                       stats.deaths, stats.change);
}

} // namespace betalife
