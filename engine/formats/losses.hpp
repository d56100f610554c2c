#pragma once

#include "engine/formats/format.hpp"

namespace betalife {

/// What a file does not keep of a world, apart from the values of its cells.
struct Losses {
    /// Such as "NumPy does not keep the rule or the edges"; empty if it keeps everything.
    std::string sentence;
    /// The flags with which the file runs on as the world would, such as "--rule B36/S23 --edges wrap".
    std::string flags;
};

Losses losses_of(const WorldState& state, const Notes& notes, const Format& format);

/// A warning if Golly would refuse a file of this rule and format, or see other cells in it; else empty.
std::string golly_warning(const WorldState& state, const Format& format);

constexpr std::string_view b0_warning =
    "Golly stores the cells of a B0 rule inverted (always if the rule has S8, and else at odd generations), while "
    "betalife takes them as they are written, unless the edges are infinite";

} // namespace betalife
