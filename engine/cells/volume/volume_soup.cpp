#include "engine/cells/volume/volume_soup.hpp"

namespace betalife {
namespace {

/// The one place that stands for all the images of `at`, which counts from the centre of the symmetry.
Point3 representative(Point3 at, Symmetry symmetry) {
    if (symmetry == Symmetry::none)
        return at;
    if (symmetry == Symmetry::turn) {
        for (int turns = 0; turns < 3 && (at.x <= 0 || at.y < 0); ++turns)
            at = {-at.y, at.x, at.z};
        return at;
    }
    std::array sides = {std::abs(at.x), std::abs(at.y), std::abs(at.z)};
    if (symmetry == Symmetry::cube)
        std::ranges::sort(sides);
    return {sides[0], sides[1], sides[2]};
}

} // namespace

Volume make_volume_soup(Size3 size, Soup soup, SoupShape shape) {
    if (shape == SoupShape{})
        return {size, make_soup({size.width, size.height * size.depth}, soup)};
    Volume cells(size, CellType::discrete());
    constexpr double to_nearest_cells = 0.87; // when the centre is a corner of eight
    const double radius = shape.ball > 0 ? std::max(shape.ball, to_nearest_cells) : max_volume_side;
    const Box3 reach = Box3{size.middle(), Size3::cube(1)}.grown(static_cast<Coord>(radius) + 1).clipped(cells.box());
    const std::uint64_t key = Random(soup.seed).next();
    for (Coord z = reach.corner.z; z < reach.top(); ++z) {
        for (Coord y = reach.corner.y; y < reach.area().bottom(); ++y) {
            for (Coord x = reach.corner.x; x < reach.area().right(); ++x) {
                // In half cells from the volume's centre, which lies between cells along a side of even length.
                const Point3 at = representative(
                    {2 * x + 1 - size.width, 2 * y + 1 - size.height, 2 * z + 1 - size.depth}, shape.symmetry);
                const auto place = static_cast<std::uint64_t>((at.z * 4096 + at.y) * 4096 + at.x);
                if (static_cast<double>(at.x * at.x + at.y * at.y + at.z * at.z) <= 4 * radius * radius &&
                    Random(key ^ place).fraction() < soup.density)
                    cells.set({x, y, z}, 1);
            }
        }
    }
    return cells;
}

} // namespace betalife
