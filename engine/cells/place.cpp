#include "engine/cells/place.hpp"

#include "engine/base/text.hpp"

namespace betalife {

Ordinate::Ordinate(BigInt base, double offset) {
    constexpr Coord unit = Coord{1} << 25;
    constexpr Coord furthest = max_coordinate + max_coordinate / 4;
    const auto odd_cells = static_cast<Coord>(base % unit);
    offset = std::clamp(offset, -1e20, 1e20) + static_cast<double>(odd_cells);
    const double units = std::floor(offset / unit + 0.5);
    base_ = static_cast<Coord>(
        std::clamp<BigInt>(base - odd_cells + static_cast<BigInt>(units) * unit, -furthest, furthest));
    offset_ = offset - units * unit;
}

Ordinate Ordinate::parse(std::string_view text) {
    constexpr double furthest = 1.5 * static_cast<double>(max_coordinate);
    const Ordinate roughly = parse_number(text, -furthest, furthest);
    const std::size_t point = std::min(text.find('.'), text.size());
    const std::optional<Coord> whole = to_integer(text.substr(0, point));
    if (roughly.base_ == 0 || text == fmt::format("{}", roughly.rounded()) || !whole ||
        text.find_first_of("eE") != std::string_view::npos)
        return roughly;
    const double fraction = to_number(fmt::format("0{}", text.substr(point))).value_or(0);
    return of_cell(*whole) + (*whole < 0 ? -fraction : fraction);
}

std::string Ordinate::text() const {
    if (fits_double())
        return fmt::format("{}", rounded());
    constexpr double billionths = 1e9;
    const double outwards = base_ < 0 ? -offset_ : offset_;
    const double whole = std::floor(outwards);
    return fmt::format("{}{}.{:09}", base_ < 0 ? "-" : "", std::abs(base_) + static_cast<Coord>(whole),
                       std::min<Coord>(std::llround((outwards - whole) * billionths), 999'999'999));
}

} // namespace betalife
