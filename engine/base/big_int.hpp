#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace betalife {

/// Wide enough for the population of the whole plane, and for the generations that it takes to cross it.
using BigInt = __int128_t;

constexpr BigInt power_of_two(int exponent) {
    return BigInt{1} << exponent;
}

constexpr BigInt magnitude(BigInt number) {
    return number < 0 ? -number : number;
}

/// Reads a whole number exactly: as digits, which may have commas between thousands, or as 2^40, 10^9 or 2.5e18.
/// Throws InputError unless it lies from `low` to `high`.
BigInt parse_big_int(std::string_view text, BigInt low, BigInt high);

} // namespace betalife
