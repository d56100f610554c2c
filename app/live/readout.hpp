#pragma once

#include "app/video/video_format.hpp"
#include "engine/analysis/compare.hpp"

#include <optional>

namespace betalife::live {

/// What panels show of a live run beside its scene, as plain values.
struct Readout {
    struct Recording {
        std::string path;
        VideoFormat format;
        Seconds length = 0;
        bool finishing = false;
    };

    struct Check {
        Generation generations = 0;
        Comparison result;
        bool too_large = false;
    };

    struct Chore {
        std::string name;
        /// Negative if it cannot tell.
        double progress = -1;
        bool cancellable = true;
    };

    bool running = false;
    Generation generation = 0;
    Space space;
    Census census;
    double frames_per_second = 0;
    double generations_per_second = 0;
    std::optional<Recording> recording;
    std::optional<Check> check;
    /// Where the last recording went.
    std::string last_video;
    std::string renderer;
    std::vector<Chore> chores;
    /// The file that was last opened or saved.
    std::string last_file;
    /// How many scenes have been opened.
    int openings = 0;
};

} // namespace betalife::live
