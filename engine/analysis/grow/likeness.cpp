#include "engine/analysis/grow/likeness.hpp"

#include <cmath>
#include <numeric>

namespace betalife::growing {

Fit fit_between(const ValueGrid& cells, const ValueGrid& picture) {
    const auto mean_of = [](std::span<const float> values) {
        return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    };
    const double cells_mean = mean_of(cells.values());
    const double picture_mean = mean_of(picture.values());
    double covariance = 0;
    double cells_variance = 0;
    double picture_variance = 0;
    for (std::size_t index = 0; index < cells.values().size(); ++index) {
        const double cell = cells.values()[index] - cells_mean;
        const double shade = picture.values()[index] - picture_mean;
        covariance += cell * shade;
        cells_variance += cell * cell;
        picture_variance += shade * shade;
    }
    constexpr double rounding_noise = 1e-9;
    if (cells_variance < rounding_noise || picture_variance < rounding_noise)
        return {};
    return {covariance / std::sqrt(cells_variance * picture_variance), covariance / picture_variance};
}

} // namespace betalife::growing
