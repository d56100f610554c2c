#pragma once

#include "engine/analysis/objects/orbit.hpp"

namespace betalife {

/// The β below which the object dies, to a tenth. To live, it must keep the discrete rule's shape for 1,000
/// generations, alone and with the rule's other parameters at their defaults; a cell counts as alive above ½. Nothing
/// if the rule has no continuous form, or the object's way is wider than 200 cells.
std::optional<double> beta_limit(const Orbit& orbit, const Rule& rule);

} // namespace betalife
