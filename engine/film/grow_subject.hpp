#pragma once

#include "engine/analysis/grow/grow.hpp"
#include "engine/scene/file/library.hpp"

namespace betalife {

/// What is to be grown. The scene's start is the target, and a result takes its rule, its world and its look.
struct GrowSubject {
    Scene scene;
    GrowTarget target;
};

/// The target is the scene's start.
GrowSubject grow_subject(Scene scene, GrowGoal goal);
/// Like scene_from(), but pictures and boards keep their greys. For the exact goal a picture is dithered as usual; for
/// the others it is fitted to the spec's grid or else, if it is large, shrunk to a size that grows in seconds.
GrowSubject grow_subject(Source source, std::string_view name, SceneSpec spec, Size picture, GrowGoal goal);

/// The subject's scene with the grown start, framed for a picture of this shape unless `flags` aim the camera.
Scene grown_scene(const GrowSubject& subject, const Growth& growth, const SceneSpec& flags, Size picture);
/// Gives that scene the keyframes of a film: noise, the picture emerging, a pause on it, and its decay. The camera
/// draws back from a still life instead. Tracks that the scene has are kept, and a stated length stretches the film.
Scene grown_film(Scene scene, const Growth& growth);

} // namespace betalife
