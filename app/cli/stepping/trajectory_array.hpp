#pragma once

#include "engine/os/files.hpp"
#include "engine/worlds/world.hpp"

namespace betalife::cli {

/// What each frame of a trajectory covers, and the kind of its cells.
struct FrameShape {
    Rect area;
    /// 0 for a flat world.
    Coord depth = 0;
    bool continuous = false;

    /// Grows to hold this world as it is now. Throws InputError if no array could.
    void include(const World& world);
};

/// Streams generations of a world into one .npy file, [time, y, x] or [time, z, y, x]. It holds none in memory.
class TrajectoryArray {
public:
    /// Throws InputError if the disk has no room for this many frames.
    TrajectoryArray(const std::string& path, FrameShape shape, Generation frames);

    void add(const World& world);
    /// Frames of a run that is not `whole` go to a part file.
    void finish(bool whole);

private:
    [[nodiscard]] std::string header() const;

    AtomicFile file_;
    FrameShape shape_;
    Coord frames_ = 0;
};

} // namespace betalife::cli
