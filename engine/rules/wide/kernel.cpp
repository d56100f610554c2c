#include "engine/rules/wide/kernel.hpp"

#include <cmath>
#include <numeric>

namespace betalife::wide {

Kernel::Kernel(Coord reach, const std::function<double(double)>& weight) : weights_({2 * reach + 1, 2 * reach + 1}) {
    for (Coord y = -reach; y <= reach; ++y) {
        for (Coord x = -reach; x <= reach; ++x)
            weights_(reach + x, reach + y) = weight(std::sqrt(static_cast<double>(x * x + y * y)));
    }
    const double sum = std::accumulate(weights_.values().begin(), weights_.values().end(), 0.0);
    for (double& one : weights_.values())
        one = sum > 0 ? one / sum : 0;
}

} // namespace betalife::wide
