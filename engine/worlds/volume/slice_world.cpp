#include "engine/worlds/volume/slice_world.hpp"

namespace betalife {

void SliceWorld::follow(const World& volume, Coord slice) {
    slice = slice_within(slice, volume.depth());
    rule_ = volume.rule();
    if (volume.revision() == source_revision_ && slice == slice_)
        return;
    cells_ = volume.volume()->plane(slice + volume.depth() / 2);
    topology_ = volume.topology();
    generation_ = volume.generation();
    revision_ = fresh_revision();
    if (volume.load_id() != source_load_id_ || slice != slice_)
        load_id_ = revision_;
    if (!volume.written_since(source_revision_).empty())
        written_at_ = revision_;
    slice_ = slice;
    source_revision_ = volume.revision();
    source_load_id_ = volume.load_id();
}

void SliceWorld::write(const Patch& patch) {
    cells_.paste(patch.cells.converted(cells_.type()), patch.corner - topology_.bounds.corner());
    written_at_ = revision_ = fresh_revision();
}

} // namespace betalife
