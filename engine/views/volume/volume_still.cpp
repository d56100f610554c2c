#include "engine/views/volume/volume_still.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace betalife {

Image paint_volume_still(const Volume& cells, const Palette& palette, Size size) {
    const Box3 box = cells.summary().box;
    const glm::dvec3 sides(box.size.width, box.size.height, box.size.depth);
    const glm::dvec3 middle = glm::dvec3(box.corner.x, box.corner.y, box.corner.z) + sides / 2.0;
    const glm::dvec3 back = glm::normalize(glm::dvec3(0.55, 0.85, 0.6));
    const glm::dvec3 right = glm::normalize(glm::dvec3(back.y, -back.x, 0));
    const glm::dvec3 down = glm::cross(back, right);
    const double reach = glm::length(sides) / 2;
    constexpr double stride = 0.1;

    // The side that a ray came in by stands in for lighting, and nearer cells are brighter.
    const auto shade_along = [&](glm::dvec3 start) {
        Point3 before;
        for (int step = 0; step * stride < 2 * reach; ++step) {
            const glm::dvec3 at = glm::floor(start - back * (step * stride));
            const Point3 cell{std::llround(at.x), std::llround(at.y), std::llround(at.z)};
            if (box.contains(cell) && cells.get(cell) > 0.5F)
                return (cell.z != before.z ? 1.2 : (cell.y != before.y ? 0.9 : 0.6)) *
                       (1 - 0.4 * step * stride / reach);
            before = cell;
        }
        return 0.0;
    };
    Image image(size);
    for (Coord y = 0; y < size.height; ++y) {
        for (Coord x = 0; x < size.width; ++x) {
            const Vec2 offset = corner_of({2 * x + 1 - size.width, 2 * y + 1 - size.height}) *
                                (0.95 * reach / static_cast<double>(size.height));
            const Colour colour =
                palette.at(std::min(1.0, shade_along(middle + back * reach + right * offset.x + down * offset.y)));
            image(x, y) = {colour.red, colour.green, colour.blue, 255};
        }
    }
    return image;
}

} // namespace betalife
