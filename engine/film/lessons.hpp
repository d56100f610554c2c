#pragma once

#include "engine/scene/file/library.hpp"

namespace betalife {

/// The built-in scenes that are lessons, in the order in which they build on each other.
std::vector<LibraryEntry> lessons();

/// The lesson on updating a board in place, for this board in place of its own. Throws InputError if the board or its
/// rule does not suit.
Scene in_place_lesson(const WorldState& board, const SceneSpec& flags, Size picture);

/// The time of the film's next frame (or with a negative `direction`, its previous one) that shows something new: a
/// caption, a keyframe, a visit of the update in place, or a generation of a slow run. The film's end or start if there
/// is none.
Seconds next_step(const Scene& scene, Seconds from, int direction);

} // namespace betalife
