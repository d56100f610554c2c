#pragma once

#include "engine/formats/meshes/mesh_file.hpp"
#include "engine/run/run.hpp"

namespace betalife {

/// Stacks the generations of a flat world into a volume, with the earliest at the bottom.
class Sculpture {
public:
    /// Throws InputError if it is already known that this many generations of a run would not fit a volume.
    static void require_room(const RunSpec& run, Generation generations);

    /// Throws InputError once the stack is past the limits of a volume.
    void add(const World& world);
    /// Coloured as in the space-time view.
    [[nodiscard]] MeshSubject mesh(const Presentation& presentation) const;

private:
    std::vector<Snapshot> layers_;
    Rect area_;
    RulePtr rule_;
};

/// A volume's present cells, coloured as in the volume view.
MeshSubject mesh_of_volume(const World& world, const Presentation& presentation);

} // namespace betalife
