#include "engine/cells/volume/volume.hpp"

namespace betalife {

void require_volume_within_limit(Size3 size, CellType type) {
    if (size.longest() > max_volume_side)
        throw InputError("a volume of {} cells is past the limit of {} a side", size_text(size), max_volume_side);
    if (const Size3 most = Size3::cube(max_continuous_cube); type.continuous() && size.cells() > most.cells())
        throw InputError("a volume of {} cells is past the limit for a continuous rule, which is as many as {}",
                         size_text(size), size_text(most));
}

void Volume::paste(const Field& source, Point3 corner) {
    const Point at{corner.x, corner.y};
    const Rect area = Rect::at(at, source.size()).clipped(Rect::of(size_.plane()));
    if (!area.empty() && corner.z >= 0 && corner.z < size_.depth)
        stacked_.paste(source.cropped(area.moved(-at)), {area.x, row(area.y, corner.z)});
}

void Volume::paste(const Volume& source, Point3 corner) {
    const Box3 part = source.box().moved(corner).clipped(box());
    for (Coord z = part.corner.z; z < part.top(); ++z) {
        const Point from{part.corner.x - corner.x, source.row(part.corner.y - corner.y, z - corner.z)};
        stacked_.paste(source.stacked_.cropped(Rect::at(from, part.size.plane())),
                       {part.corner.x, row(part.corner.y, z)});
    }
}

Volume Volume::cropped(Box3 part) const {
    Volume result(part.size, type());
    result.paste(*this, -part.corner);
    return result;
}

VolumeSummary Volume::summary() const {
    VolumeSummary all;
    for (Coord z = 0; z < size_.depth; ++z) {
        const CellSummary one = plane(z).summary();
        all.population += one.population;
        all.box = all.box.joined(Box3::over(one.box, z, 1));
    }
    return all;
}

double Volume::radius() const {
    if (type().continuous())
        return converted(CellType::discrete()).radius();
    const BitGrid& bits = stacked_.bits();
    // In half cells, to the far side of a cell.
    const auto from_centre = [](Coord at, Coord length) { return std::abs(2 * at + 1 - length) + 1; };
    Coord most = 0;
    for (Coord row = 0; row < bits.height(); ++row) {
        const Coord y = from_centre(row % size_.height, size_.height);
        const Coord z = from_centre(row / size_.height, size_.depth);
        for (Coord word = 0; word < bits.words_per_row(); ++word) {
            if (const Word cells = bits.occupied(word, row); cells != 0) {
                const Coord x =
                    std::max(from_centre(word * word_bits + std::countr_zero(cells), size_.width),
                             from_centre((word + 1) * word_bits - 1 - std::countl_zero(cells), size_.width));
                most = std::max(most, x * x + y * y + z * z);
            }
        }
    }
    return std::sqrt(most) / 2;
}

} // namespace betalife
