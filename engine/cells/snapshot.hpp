#pragma once

#include "engine/cells/field.hpp"

#include <memory>

namespace betalife {

/// Cells at their place in the world, as they were at one moment. Every cell outside area() is dead.
///
/// A snapshot never changes, and its copies share their storage, so files, scenes, checkpoints and the clipboard all
/// hold cells in this form. How they are stored is private: callers read the rectangles that they need.
class Snapshot {
public:
    Snapshot() : Snapshot(Field()) {}
    explicit Snapshot(Field cells, Point corner = {})
        : cells_(std::make_shared<const Field>(std::move(cells))), corner_(corner) {}

    [[nodiscard]] Rect area() const { return Rect::at(corner_, size()); }
    [[nodiscard]] Size size() const { return cells_->size(); }
    [[nodiscard]] CellType type() const { return cells_->type(); }
    [[nodiscard]] std::size_t bytes() const { return cells_->bytes(); }
    [[nodiscard]] CellSummary summary() const { return cells_->summary().moved(corner_); }

    [[nodiscard]] float at(Point cell) const { return area().contains(cell) ? cells_->get(cell - corner_) : 0; }
    /// A dense copy of a rectangle; by default, of area().
    [[nodiscard]] Field read(Rect part) const { return cells_->cropped(part.moved(-corner_)); }
    [[nodiscard]] Field read() const { return *cells_; }

    [[nodiscard]] Snapshot moved_to(Point corner) const {
        Snapshot moved = *this;
        moved.corner_ = corner;
        return moved;
    }
    [[nodiscard]] Snapshot cropped(Rect part) const {
        return part == area() ? *this : Snapshot(read(part), part.corner());
    }
    /// Cropped to the box around its live cells.
    [[nodiscard]] Snapshot trimmed() const { return cropped(summary().box); }
    /// See Field::converted.
    [[nodiscard]] Snapshot converted(CellType wanted) const {
        return wanted == type() ? *this : Snapshot(cells_->converted(wanted), corner_);
    }

    /// True if both have the same area and the same cells.
    friend bool operator==(const Snapshot& a, const Snapshot& b) {
        return a.corner_ == b.corner_ && (a.cells_ == b.cells_ || *a.cells_ == *b.cells_);
    }

private:
    std::shared_ptr<const Field> cells_;
    Point corner_;
};

} // namespace betalife
