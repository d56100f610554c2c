#pragma once

#include "engine/analysis/sweep/trials.hpp"
#include "engine/scene/scene.hpp"

namespace betalife {

/// Whether trials run in a small world, where they are quick, or in the run's own.
enum class TrialWorld : std::uint8_t {
    own,
    /// For a soup of the usual size, and for a pattern that had no bounds of its own. A scene has chosen its world.
    small_unless_chosen,
    /// For any start.
    small,
};

/// The run's start under its rule. A soup comes once for each of `seeds` seeds, from its own on. Throws InputError if
/// there are several, and the start is not a soup.
Trials trials_of(RunSpec run, int seeds, TrialWorld world);

} // namespace betalife
