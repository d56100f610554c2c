#pragma once

#include "engine/cells/grid.hpp"

#include <cmath>
#include <functional>
#include <numeric>

namespace betalife::wide {

/// A radially symmetric convolution kernel, normalised to sum to 1.
class Kernel {
public:
    /// Samples `weight` at each offset up to `reach` along both axes. If all samples are 0, the kernel stays 0.
    Kernel(Coord reach, const std::function<double(double distance)>& weight)
        : weights_({2 * reach + 1, 2 * reach + 1}) {
        for (Coord y = -reach; y <= reach; ++y) {
            for (Coord x = -reach; x <= reach; ++x)
                weights_(reach + x, reach + y) = weight(std::sqrt(static_cast<double>(x * x + y * y)));
        }
        const double sum = std::accumulate(weights_.values().begin(), weights_.values().end(), 0.0);
        for (double& one : weights_.values())
            one = sum > 0 ? one / sum : 0;
    }

    [[nodiscard]] Coord reach() const { return weights_.width() / 2; }
    [[nodiscard]] double at(Coord dx, Coord dy) const { return weights_(reach() + dx, reach() + dy); }
    [[nodiscard]] const Grid<double>& weights() const { return weights_; }
    friend bool operator==(const Kernel&, const Kernel&) = default;

private:
    Grid<double> weights_;
};

} // namespace betalife::wide
