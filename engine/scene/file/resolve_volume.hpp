#pragma once

#include "engine/formats/document.hpp"
#include "engine/scene/file/scene_spec.hpp"

// The part of making a Scene from a SceneSpec that concerns volumes. The scene has its rule, parameters and film by
// then.
namespace betalife {

/// Throws InputError if the spec asks for something that a world of the rule's dimensions cannot do. `suffix` says
/// whether the rule was written with a topology.
void require_right_dimensions(const Scene& scene, const SceneSpec& spec, bool suffix);

/// Give a scene under a rule in three dimensions its world, its start and its view.
void start_volume_soup(Scene& scene, const SceneSpec& spec);
void start_volume_from(Scene& scene, const Document& document, const SceneSpec& spec);

} // namespace betalife
