#pragma once

#include "engine/cells/quadtree/quadtree.hpp"
#include "engine/cells/turn.hpp"
#include "engine/cells/volume/volume.hpp"

#include <memory>

namespace betalife {

/// Cells at their place in the world, as they were at one moment. Every cell outside area() is dead.
///
/// A snapshot never changes, and its copies share their storage, so files, scenes, checkpoints and the clipboard all
/// hold cells in this form. It is stored as a dense Field or, for a wide pattern, as a Quadtree. Callers read the
/// rectangles that they need.
///
/// The cells of a world in three dimensions are a Volume. Then area() is its extent as seen from above, and whatever
/// reads single cells or rectangles sees its middle plane.
class Snapshot {
public:
    /// A tree whose box has no more cells than this is kept as a Field.
    static constexpr Coord most_flattened = 1 << 22;

    Snapshot() : Snapshot(Field()) {}
    explicit Snapshot(Field cells, Point corner = {})
        : cells_(std::make_shared<const Field>(std::move(cells))), corner_(corner) {}
    /// Its area is the box around the tree's cells.
    explicit Snapshot(const Quadtree& tree);
    explicit Snapshot(VolumePtr volume, Point corner = {});
    explicit Snapshot(Volume volume, Point corner = {})
        : Snapshot(std::make_shared<const Volume>(std::move(volume)), corner) {}

    [[nodiscard]] Rect area() const { return Rect::at(corner_, size()); }
    [[nodiscard]] Size size() const { return tree_ ? tree_->box().size() : cells_->size(); }
    [[nodiscard]] CellType type() const { return tree_ ? tree_->type() : cells_->type(); }
    [[nodiscard]] std::size_t bytes() const {
        return tree_ ? tree_->bytes() : (volume_ ? volume_->stacked() : *cells_).bytes();
    }
    /// Null for flat cells.
    [[nodiscard]] const VolumePtr& volume() const { return volume_; }
    [[nodiscard]] bool is_tree() const { return tree_ != nullptr; }
    [[nodiscard]] CellSummary summary() const;

    [[nodiscard]] float at(Point cell) const;
    /// A dense copy of a rectangle; by default, of area(). Throws InputError if that would be past the limit of a grid.
    [[nodiscard]] Field read(Rect part) const;
    [[nodiscard]] Field read() const { return tree_ ? read(area()) : *cells_; }
    /// Discrete cells as a tree, moved by `shift`.
    [[nodiscard]] Quadtree tree(Point shift = {}) const;
    /// Calls visit(cell, state) for each discrete cell that is not dead, in reading order.
    template <class Visit>
    void for_each_cell(Visit visit) const {
        if (tree_)
            tree_->for_each_cell(
                [&, first = tree_->box().corner()](Point cell, int state) { visit(cell - first + corner_, state); });
        else
            for_each_occupied(cells_->bits(),
                              [&](Coord x, Coord y, int state) { visit(Point{x, y} + corner_, state); });
    }

    [[nodiscard]] Snapshot moved_to(Point corner) const {
        Snapshot moved = *this;
        moved.corner_ = corner;
        return moved;
    }
    /// The area of the result is `part`, except that a large part of a tree is trimmed.
    [[nodiscard]] Snapshot cropped(Rect part) const;
    /// Cropped to the box around its live cells.
    [[nodiscard]] Snapshot trimmed() const { return cropped(summary().box); }
    /// A volume with the area `part` and this many planes, which shares its middle plane with these cells.
    [[nodiscard]] Snapshot in_volume(Rect part, Coord depth) const;
    /// See Field::converted.
    [[nodiscard]] Snapshot converted(CellType wanted) const;
    /// Turned as `frame`, which holds its area, turns about its own centre.
    [[nodiscard]] Snapshot turned(Turn turn, Rect frame) const;

    /// True if both have the same area and the same cells.
    friend bool operator==(const Snapshot& a, const Snapshot& b);

private:
    /// A part of area(), in the tree's own coordinates.
    [[nodiscard]] Rect in_tree(Rect part) const { return part.moved(-corner_).moved(tree_->box().corner()); }
    /// `part` is the result of some change to the tree; this puts it where the tree is.
    [[nodiscard]] Snapshot in_place_of_tree(const Quadtree& part) const;

    // Just one of these two is set.
    std::shared_ptr<const Field> cells_;
    std::shared_ptr<const Quadtree> tree_;

    /// Set for a volume. cells_ is then its middle plane.
    VolumePtr volume_;
    Point corner_;
};

} // namespace betalife
