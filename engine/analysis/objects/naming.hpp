#pragma once

#include "engine/analysis/objects/orbit.hpp"

namespace betalife {

/// Catagolue's name for the object, such as xq4_153. It is the same in each phase, and in each orientation that the
/// rule allows. Catagolue gives no code past 40×40 cells; here the same method goes on, for up to 1,000×1,000. Empty
/// for anything larger.
std::string apgcode_of(const Orbit& orbit, const SparseRule& rule);

/// What the object is called in Life, such as "glider". Empty if it is not a common one.
std::string_view common_name(std::string_view apgcode);

/// What an apgcode's prefix says.
struct CodePrefix {
    /// "still life", "oscillator" or "spaceship".
    std::string_view kind;
    Coord period = 1;
};
CodePrefix prefix_of(std::string_view apgcode);

} // namespace betalife
