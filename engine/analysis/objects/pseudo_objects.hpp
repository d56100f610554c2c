#pragma once

#include "engine/analysis/objects/orbit.hpp"

namespace betalife {

/// The most parts that the orbit can be split into, such that each runs alone as it does among the others, and no two
/// touch. So a bi-block is two blocks and a traffic light four blinkers, while a pulsar, whose quarters hold each other
/// in check, is one object.
std::vector<Orbit> split_into_objects(const Orbit& orbit, const SparseRule& rule);

} // namespace betalife
