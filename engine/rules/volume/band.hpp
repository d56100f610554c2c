#pragma once

#include "engine/rules/volume/fast_steps.hpp"

namespace betalife::volume {

/// The most words of one plane that a Band has.
constexpr Coord band_words = 256;

/// One thread's share of a discrete step; see bits_kernel.cpp.
struct Band {
    const Volume& cells;
    Volume& next;
    Neighbourhood neighbourhood;
    std::span<const Term> cover;
    Edge edge;
    /// The cells to write, which are whole rows.
    Box3 part;
};

} // namespace betalife::volume
