#pragma once

#include "engine/base/parameter.hpp"

namespace betalife {

/// Up to `most` round numbers within the range, such as 1, 2, 5 and 10, to label an axis with.
std::vector<double> round_ticks(Range range, Scale scale, std::size_t most);

} // namespace betalife
