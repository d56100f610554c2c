#pragma once

#include "engine/cells/geometry.hpp"

#include <optional>
#include <vector>

namespace betalife {

/// The shortest period over which the latest populations have each risen by the same as in the period before; or 0.
/// That must hold for two periods, and for at least `least_watched` of them.
inline Coord period_of_rise(const std::vector<Coord>& populations, Coord least_watched) {
    const auto last = std::ssize(populations) - 1;
    for (Coord period = 1; 2 * period + std::max(2 * period, least_watched) <= last; ++period) {
        Coord now = last;
        const Coord first = last - std::max(2 * period, least_watched);
        while (now > first && populations[now] + populations[now - 2 * period] == 2 * populations[now - period])
            --now;
        if (now == first)
            return period;
    }
    return 0;
}

/// Says when a run is worth separating into objects, which is costly if it fails: when its population repeats.
class PopulationWatch {
public:
    /// The generations between two samples. Most periods divide it, and then the samples are simply equal.
    static constexpr Coord interval = 120;

    /// Takes the next sample. If it is time for a trial, returns the longest period to look for. The next call takes it
    /// that the trial failed.
    std::optional<Coord> add(Coord population) {
        constexpr std::size_t least_repeats = 3;
        const std::size_t now = samples_.size();
        samples_.push_back(population);
        repeats_.resize(std::min(now, longest_cycle) + 1);
        std::optional<Coord> period;
        for (std::size_t cycle = repeats_.size() - 1; cycle > 0; --cycle) {
            repeats_[cycle] = samples_[now - cycle] == population ? repeats_[cycle] + 1 : 0;
            if (repeats_[cycle] >= std::max(cycle, least_repeats))
                period = static_cast<Coord>(cycle) * interval;
        }
        if (!period || now < next_trial_)
            return std::nullopt;
        next_trial_ = now + 1 + now / 4;
        return *period * ++trials_; // an object can have a longer period than its population
    }

    /// True if the population has long risen by the same amounts in each period, as a gun's or a puffer's does.
    [[nodiscard]] bool grows_steadily() const {
        constexpr Coord least_watched = 50;
        const Coord cycle = period_of_rise(samples_, least_watched);
        return cycle > 0 && samples_.back() > *(samples_.end() - 1 - cycle);
    }

private:
    static constexpr std::size_t longest_cycle = 256;

    std::vector<Coord> samples_;
    /// For each length of cycle, how many samples in a row have equalled the one that much earlier.
    std::vector<std::size_t> repeats_;
    std::size_t next_trial_ = 0;
    Coord trials_ = 0;
};

} // namespace betalife
