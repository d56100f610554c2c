#pragma once

#include "app/cli/engines.hpp"
#include "engine/film/playback.hpp"

namespace betalife::cli {

/// Runs `generations` from the start, shows the progress, and calls visit(done) after each `stride` of them. False if
/// the run was interrupted.
bool run_generations(Playback& playback, Engines& engines, Generation generations, Generation stride,
                     const std::function<void(Generation)>& visit);

} // namespace betalife::cli
