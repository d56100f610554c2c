#include "engine/core/vitals.hpp"

#include <fmt/core.h>

#include <cmath>

namespace betalife {

void complete_discrete(Vitals& vitals, Size size) {
    vitals.change = vitals.births + vitals.deaths;
    vitals.histogram.front() = static_cast<double>(size.area()) - vitals.population;
    vitals.histogram.back() = vitals.population;
}

Vitals vitals_between(const Field& before, const Field& after) {
    Vitals vitals;
    if (after.kind().continuous()) {
        const std::span<const float> olds = before.values().values();
        const std::span<const float> news = after.values().values();
        for (std::size_t index = 0; index < news.size(); ++index) {
            vitals.population += news[index];
            vitals.births += news[index] > 0.5F && olds[index] <= 0.5F ? 1 : 0;
            vitals.deaths += news[index] <= 0.5F && olds[index] > 0.5F ? 1 : 0;
            vitals.change += std::abs(news[index] - olds[index]);
            ++vitals.histogram[std::clamp(static_cast<int>(news[index] * Vitals::bins), 0, Vitals::bins - 1)];
        }
        return vitals;
    }
    for (Coord y = 0; y < after.size().height; ++y) {
        for (Coord word = 0; word < after.bits().words_per_row(); ++word) {
            const Word was = before.bits().occupied(word, y);
            const Word is = after.bits().occupied(word, y);
            vitals.population += std::popcount(is);
            vitals.births += std::popcount(is & ~was);
            vitals.deaths += std::popcount(was & ~is);
        }
    }
    complete_discrete(vitals, after.size());
    return vitals;
}

std::string csv_row(const Vitals& vitals) {
    return fmt::format("{},{:.10g},{:.10g},{:.10g},{:.10g}\n", vitals.generation, vitals.population, vitals.births,
                       vitals.deaths, vitals.change);
}

} // namespace betalife
