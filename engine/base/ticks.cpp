#include "engine/base/ticks.hpp"

#include <cmath>

namespace betalife {
namespace {

/// multiple × 10^power. Dividing for a negative power gives 0.3, where multiplying would give 0.30000000000000004.
double decimal(double multiple, int power) {
    return power < 0 ? multiple / std::pow(10, -power) : multiple * std::pow(10, power);
}

int decade_of(double value) {
    return static_cast<int>(std::floor(std::log10(value)));
}

std::vector<double> even_ticks(Range range, std::size_t most) {
    for (int power = decade_of((range.high - range.low) / static_cast<double>(most));; ++power) {
        for (const double multiple : {1, 2, 5}) {
            const double first = std::ceil(range.low / decimal(multiple, power) - 1e-9);
            const auto count = static_cast<std::size_t>(range.high / decimal(multiple, power) + 1e-9 - first + 1);
            if (count > most)
                continue;
            std::vector<double> ticks(count);
            for (std::size_t index = 0; index < count; ++index)
                ticks[index] = decimal((first + static_cast<double>(index)) * multiple, power) + 0.0; // never −0
            return ticks;
        }
    }
}

std::vector<double> ticks_in_decades(Range range, const std::vector<double>& multiples, int stride) {
    std::vector<double> ticks;
    for (int power = decade_of(range.low); power <= decade_of(range.high); power += stride) {
        for (const double multiple : multiples) {
            if (const double tick = decimal(multiple, power); tick >= range.low && tick <= range.high)
                ticks.push_back(tick);
        }
    }
    return ticks;
}

} // namespace

std::vector<double> round_ticks(Range range, Scale scale, std::size_t most) {
    if (range.high <= range.low)
        return {range.low};
    if (scale != Scale::logarithmic || range.high < 8 * range.low)
        return even_ticks(range, most);
    std::vector<double> ticks = ticks_in_decades(range, {1, 2, 5}, 1);
    if (ticks.size() > most)
        ticks = ticks_in_decades(range, {1, 3}, 1);
    for (int stride = 1; ticks.size() > most; ++stride)
        ticks = ticks_in_decades(range, {1}, stride);
    return ticks;
}

} // namespace betalife
