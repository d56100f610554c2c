#include "engine/formats/patterns/search_soup.hpp"

#include "engine/base/error.hpp"
#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/cells/symmetry.hpp"

#include <fmt/format.h>
#include <map>

namespace betalife {
namespace {

struct SymmetricShape {
    std::string_view name;
    std::vector<LinearMap> generators;
    /// 1 along an axis on which the centre lies between two cells.
    Point even;
    /// The random cells, before their images are added.
    Rect block{0, 0, 16, 16};
};

const std::vector<SymmetricShape>& symmetric_shapes() {
    constexpr LinearMap mirror = top_bottom_mirror;
    static const std::vector<SymmetricShape> all = {
        {"C1", {}, {}, {-8, -8, 16, 16}},
        {"8x32", {}, {}, {-16, -4, 32, 8}},
        {"4x64", {}, {}, {-32, -2, 64, 4}},
        {"2x128", {}, {}, {-64, -1, 128, 2}},
        {"1x256", {}, {}, {-128, 0, 256, 1}},
        {"C2_1", {half_turn}, {0, 0}},
        {"C2_2", {half_turn}, {0, 1}},
        {"C2_4", {half_turn}, {1, 1}},
        {"C4_1", {quarter_turn}, {0, 0}},
        {"C4_4", {quarter_turn}, {1, 1}},
        {"D2_+1", {mirror}, {0, 0}, {-8, 0, 16, 16}},
        {"D2_+2", {mirror}, {0, 1}, {-8, 0, 16, 16}},
        {"D2_x", {diagonal_mirror}, {}, {-8, -8, 16, 16}},
        {"D4_+1", {mirror, half_turn}, {0, 0}},
        {"D4_+2", {mirror, half_turn}, {0, 1}},
        {"D4_+4", {mirror, half_turn}, {1, 1}},
        {"D4_x1", {diagonal_mirror, half_turn}, {0, 0}, {-15, 0, 31, 16}},
        {"D4_x4", {diagonal_mirror, half_turn}, {1, 1}, {-16, 0, 32, 16}},
        {"D8_1", {mirror, quarter_turn}, {0, 0}},
        {"D8_4", {mirror, quarter_turn}, {1, 1}},
    };
    return all;
}

/// A cell of a soup, and which random bit decides it.
struct SoupCell {
    Point cell;
    std::size_t bit = 0;
};

constexpr std::size_t most_soup_bits = 320;

std::vector<SoupCell> layout_of(const SymmetricShape& shape) {
    const std::vector<LinearMap> group = group_of(shape.generators);
    std::map<std::pair<Coord, Coord>, std::size_t> bit_at;
    std::size_t bits = 0;
    for (Coord y = shape.block.y; y < shape.block.bottom(); ++y) {
        for (Coord x = shape.block.x; x < shape.block.right(); ++x) {
            if (bit_at.contains({y, x}))
                continue;
            for (const LinearMap map : group) {
                // In half cells, the centre is always at the origin.
                const Point image = map(Point{2 * x, 2 * y} + shape.even) - shape.even;
                bit_at[{image.y / 2, image.x / 2}] = bits;
            }
            ++bits;
        }
    }
    std::vector<SoupCell> layout;
    layout.reserve(bit_at.size());
    for (const auto& [place, bit] : bit_at)
        layout.push_back({{place.second, place.first}, bit});
    return layout;
}

} // namespace

std::span<const std::string_view> SoupSymmetry::names() {
    static const std::vector<std::string_view> all = names_of(symmetric_shapes(), &SymmetricShape::name);
    return all;
}

SoupSymmetry::SoupSymmetry(std::string_view name)
    : index_(std::ranges::find(names(), lowercase(trim(name)), lowercase) - names().begin()) {
    if (index_ == names().size())
        throw InputError("{} is not one of {}", in_quotes(name), fmt::join(names(), ", "));
}

std::vector<Point> SoupSymmetry::soup(std::uint64_t seed, std::int64_t number) const {
    static const auto layouts = [] {
        std::vector<std::vector<SoupCell>> all;
        std::ranges::transform(symmetric_shapes(), std::back_inserter(all), layout_of);
        return all;
    }();
    Random random(Random(Random(seed).next() ^ number).next());
    std::array<std::uint64_t, most_soup_bits / 64> words{};
    for (std::uint64_t& word : words)
        word = random.next();
    std::vector<Point> cells(layouts[index_].size());
    std::size_t count = 0;
    for (const auto& [cell, bit] : layouts[index_]) { // with no branch, which would be wrong half the time
        cells[count] = cell;
        count += words[bit / 64] >> bit % 64 & 1;
    }
    cells.resize(count);
    return cells;
}

} // namespace betalife
