#include "engine/cells/snapshot.hpp"

#include "engine/cells/quadtree/quadtree_builder.hpp"
#include "engine/cells/quadtree/quadtree_edits.hpp"

namespace betalife {

Snapshot::Snapshot(const Quadtree& tree) : corner_(tree.box().corner()) {
    if (tree.box().size().area() <= most_flattened)
        cells_ = std::make_shared<const Field>(tree.read(tree.box()));
    else
        tree_ = std::make_shared<const Quadtree>(tree);
}

Snapshot::Snapshot(VolumePtr volume, Point corner)
    : cells_(std::make_shared<const Field>(volume->plane(volume->size().middle().z))), volume_(std::move(volume)),
      corner_(corner) {}

CellSummary Snapshot::summary() const {
    if (volume_) {
        const VolumeSummary all = volume_->summary();
        return CellSummary{all.population, all.box.area()}.moved(corner_);
    }
    return tree_ ? tree_->summary().moved(corner_ - tree_->box().corner()) : cells_->summary().moved(corner_);
}

float Snapshot::at(Point cell) const {
    if (!area().contains(cell))
        return 0;
    return tree_ ? read(Rect::at(cell, {1, 1})).get({}) : cells_->get(cell - corner_);
}

Field Snapshot::read(Rect part) const {
    type().require_within_limit(part.size());
    const Rect held = part.clipped(area());
    if (held.empty())
        return {part.size(), type()};
    if (!tree_)
        return cells_->cropped(part.moved(-corner_));
    Field cells = tree_->read(in_tree(held));
    return held == part ? cells : cells.cropped(part.moved(-held.corner()));
}

Quadtree Snapshot::tree(Point shift) const {
    if (!tree_)
        return quadtree_of(cells_->bits(), corner_ + shift);
    return moved(*tree_, {BigInt{corner_.x} + shift.x - tree_->box().x, BigInt{corner_.y} + shift.y - tree_->box().y});
}

Snapshot Snapshot::in_place_of_tree(const Quadtree& part) const {
    return Snapshot(part).moved_to(part.box().empty() ? corner_
                                                      : part.box().corner() - tree_->box().corner() + corner_);
}

Snapshot Snapshot::cropped(Rect part) const {
    if (part == area())
        return *this;
    if (volume_)
        return in_volume(part, volume_->size().depth);
    if (!tree_ || part.size().area() <= most_flattened)
        return Snapshot(read(part), part.corner());
    const Rect held = part.clipped(area());
    return in_place_of_tree(held.empty() ? Quadtree(type()) : betalife::cropped(*tree_, in_tree(held)));
}

Snapshot Snapshot::in_volume(Rect part, Coord depth) const {
    if (volume_ && part == area() && depth == volume_->size().depth)
        return *this;
    const Size3 wanted = Size3::of(part.size(), depth);
    require_volume_within_limit(wanted, type());
    Volume result(wanted, type());
    if (const Point at = corner_ - part.corner(); volume_)
        result.paste(*volume_, {at.x, at.y, wanted.middle().z - volume_->size().middle().z});
    else
        result.paste(read(part), {0, 0, wanted.middle().z});
    return Snapshot(std::move(result), part.corner());
}

Snapshot Snapshot::converted(CellType wanted) const {
    if (wanted == type())
        return *this;
    if (volume_) {
        require_volume_within_limit(volume_->size(), wanted);
        return Snapshot(volume_->converted(wanted), corner_);
    }
    if (!tree_)
        return Snapshot(cells_->converted(wanted), corner_);
    if (!wanted.continuous())
        return in_place_of_tree(betalife::converted(*tree_, wanted));
    wanted.require_within_limit(size());
    return Snapshot(read().converted(wanted), corner_);
}

Snapshot Snapshot::turned(Turn turn, Rect frame) const {
    const auto place = [&](Point cell) {
        return Rect::at(betalife::turned(cell - frame.corner(), frame.size(), turn), {1, 1});
    };
    const Rect box = place(corner_).joined(place({area().right() - 1, area().bottom() - 1}));
    if (volume_) {
        Volume planes(Size3::of(box.size(), volume_->size().depth), type());
        for (Coord z = 0; z < planes.size().depth; ++z)
            planes.paste(betalife::turned(volume_->plane(z), turn), {0, 0, z});
        return Snapshot(std::move(planes), box.corner() + betalife::turned(frame, turn).corner());
    }
    const Snapshot cells = tree_ ? Snapshot(betalife::turned(*tree_, turn)) : Snapshot(betalife::turned(*cells_, turn));
    return cells.moved_to(box.corner() + betalife::turned(frame, turn).corner());
}

bool operator==(const Snapshot& a, const Snapshot& b) {
    if (a.area() != b.area() || a.type() != b.type())
        return false;
    if (a.volume_ || b.volume_)
        return a.volume_ == b.volume_ || (a.volume_ && b.volume_ && *a.volume_ == *b.volume_);
    if (a.tree_ || b.tree_)
        return a.tree_ == b.tree_ || a.tree() == b.tree();
    return a.cells_ == b.cells_ || *a.cells_ == *b.cells_;
}

} // namespace betalife
