#pragma once

#include "engine/formats/format.hpp"
#include "engine/formats/patterns/search_soup.hpp"

namespace betalife {

/// A census's soup by its name: soup:SYMMETRY:SEED:NUMBER, and :RULE after that unless the rule is Life.
Format soup_name_format();

std::string soup_name(SoupSymmetry symmetry, SoupId soup, std::string_view rule);

/// The parts of such a name.
struct NamedSoup {
    SoupSymmetry symmetry;
    SoupId id;
    /// Empty for Life.
    std::string rule;
};
/// Throws InputError if the name is wrong.
NamedSoup parse_soup_name(std::string_view name);

} // namespace betalife
