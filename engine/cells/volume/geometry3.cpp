#include "engine/cells/volume/geometry3.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

#include <array>

namespace betalife {

std::string size_text(Size3 size) {
    return fmt::format("{}x{}x{}", size.width, size.height, size.depth);
}

Size3 parse_size3(std::string_view text) {
    std::array<Coord, 3> sides{};
    std::string_view rest = text;
    for (Coord& side : sides) {
        const std::size_t end = &side == &sides.back() ? rest.size() : std::min(rest.find_first_of("xX"), rest.size());
        side = to_integer(rest.substr(0, end)).value_or(0);
        if (side < 1)
            throw InputError("{} is not a size such as 64x64x64, with each side at least 1", in_quotes(text));
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return {sides[0], sides[1], sides[2]};
}

} // namespace betalife
