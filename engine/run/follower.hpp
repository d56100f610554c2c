#pragma once

#include "engine/run/frame.hpp"

namespace betalife {

/// Moves the camera by itself, on scene time: after the cells while Look::follow is on, and round a solid view that
/// spins.
class Follower {
public:
    /// Returns the frame's presentation with the camera moved on. Call it once before each frame is drawn.
    [[nodiscard]] Presentation update(const Frame& frame, Size picture, Latency latency = Latency::none);
    /// True until the camera has come to rest.
    [[nodiscard]] bool moving() const { return moving_; }

private:
    /// In a volume the camera keeps to the centre, and only its distance changes.
    void follow_volume(View& view, const WorldSet& worlds, Seconds elapsed);

    /// The camera chases this, which chases the cells. With only one stage of smoothing, a glider's uneven gait would
    /// shake the picture.
    std::optional<Camera> lead_;
    Camera last_;
    Seconds time_ = 0;
    bool moving_ = false;
    /// The world's revision in the last frame, if that frame followed it with latency; else 0.
    std::uint64_t counted_revision_ = 0;
};

} // namespace betalife
