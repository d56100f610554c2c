#pragma once

#include "tests/support/worlds.hpp"

namespace betalife::test {

/// A melted rule in which no two neighbours have the same β.
inline RulePtr randomly_mapped(Random& random, Size size, std::string_view notation = "B3/S23") {
    ValueGrid shades(size);
    std::ranges::generate(shades.values(), [&] { return static_cast<float>(random.fraction()); });
    return melted(notation, static_cast<double>(random.between(1, 200)), 0.9)
        ->with(beta_end_index, static_cast<double>(random.between(1, 200)))
        ->with_beta_map(std::make_shared<const BetaMap>(std::move(shades)));
}

} // namespace betalife::test
