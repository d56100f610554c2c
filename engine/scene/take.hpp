#pragma once

#include "engine/scene/commands.hpp"

namespace betalife {

/// By this time, this many generations had been run. The fraction is how far the next one had come.
struct Beat {
    Seconds time = 0;
    double generations = 0;
};

/// What happened during a live recording. Times and generations count from its start, and never go back: a rewind,
/// an undo or a restart is a command that loads the world it led to.
struct Take {
    /// Joined by straight lines.
    std::vector<Beat> beats;
    /// Each came after the frame of its time.
    std::vector<StampedCommand> commands;
    /// Of the recording, so that a smoother one can fill in the camera's steps.
    int fps = 30;
};

} // namespace betalife
