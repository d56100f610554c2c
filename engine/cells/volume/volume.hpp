#pragma once

#include "engine/cells/field.hpp"
#include "engine/cells/volume/geometry3.hpp"

#include <memory>

namespace betalife {

constexpr Coord max_volume_side = 1024;
/// A volume of continuous cells has no more of them than a cube of this side.
constexpr Coord max_continuous_cube = 384;

/// Throws an InputError that states the limit. Call it before allocating a Volume whose size came from a user.
void require_volume_within_limit(Size3 size, CellType type);

/// Like CellSummary.
struct VolumeSummary {
    double population = 0;
    Box3 box;
};

/// A box of cells in main memory, counted from (0, 0, 0). Its planes lie one below the other in a single Field, so
/// whatever works on a Field cell by cell, such as converting or comparing, works on a volume too.
class Volume {
public:
    Volume() = default;
    Volume(Size3 size, CellType type) : size_(size), stacked_({size.width, size.height * size.depth}, type) {}
    /// `stacked` is as wide as `size`, and has the rows of all its planes.
    Volume(Size3 size, Field stacked) : size_(size), stacked_(std::move(stacked)) {}

    [[nodiscard]] Size3 size() const { return size_; }
    [[nodiscard]] Box3 box() const { return {{}, size_}; }
    [[nodiscard]] CellType type() const { return stacked_.type(); }
    [[nodiscard]] const Field& stacked() const { return stacked_; }
    [[nodiscard]] Field& stacked() { return stacked_; }
    /// The row of stacked() that is row `y` of plane `z`.
    [[nodiscard]] Coord row(Coord y, Coord z) const { return z * size_.height + y; }

    [[nodiscard]] float get(Point3 cell) const { return stacked_.get({cell.x, row(cell.y, cell.z)}); }
    void set(Point3 cell, float value) { stacked_.set({cell.x, row(cell.y, cell.z)}, value); }
    /// Calls visit(cell, value) for each cell that is not 0, plane by plane and in reading order.
    template <class Visit>
    void for_each_nonzero(Visit visit) const {
        stacked_.for_each_nonzero(
            [&](Point at, float value) { visit(Point3{at.x, at.y % size_.height, at.y / size_.height}, value); });
    }

    [[nodiscard]] Field plane(Coord z) const { return stacked_.cropped(Rect::at({0, row(0, z)}, size_.plane())); }
    /// Copies `source`, which has the same cell type, with its corner at `corner`, dropping what falls outside.
    void paste(const Field& source, Point3 corner);
    void paste(const Volume& source, Point3 corner);
    /// A copy of `part`. Any of it that lies outside the volume is dead.
    [[nodiscard]] Volume cropped(Box3 part) const;
    /// See Field::converted.
    [[nodiscard]] Volume converted(CellType wanted) const { return {size_, stacked_.converted(wanted)}; }
    [[nodiscard]] VolumeSummary summary() const;
    /// How far from the volume's centre its furthest cell reaches, of those that summary() has in its box.
    [[nodiscard]] double radius() const;

    friend bool operator==(const Volume&, const Volume&) = default;

private:
    Size3 size_;
    Field stacked_;
};

using VolumePtr = std::shared_ptr<const Volume>;

} // namespace betalife
