#pragma once

#include "engine/run/rewind_log.hpp"

namespace betalife {

/// How old the measurements may be that steer the camera and flash reduction. A film must repeat exactly, so it waits
/// for them. The live window takes the previous frame's, so that it need not stall the GPU.
enum class Latency : std::uint8_t { none, one_frame };

/// Everything that one picture is drawn from. All of it is const, so drawing cannot change a run.
struct Frame {
    const Run& run;
    /// For a view that needs earlier generations; see RewindLog::replay_copy.
    const RewindLog& log;
    const Presentation& presentation;
    /// Scene time, which never goes back. Fades and the camera's own motion go by it.
    Seconds time = 0;
    /// How much of the wait for the next generation has gone by, from 0 to 1.
    double phase = 1;
    /// The film that is playing, and how far into it this frame is. Null in the live mode.
    const Film* film = nullptr;
    Seconds film_time = 0;
};

} // namespace betalife
