#pragma once

#include "engine/scene/scene.hpp"

#include <optional>

// One way in to the declared parameters of all parts of a scene.
namespace betalife {

enum class Group : std::uint8_t { rule, pace, look, view, camera };

struct ParameterId {
    Group group = Group::rule;
    std::size_t index = 0;

    friend bool operator==(ParameterId, ParameterId) = default;
};

constexpr ParameterId speed_id{Group::pace, 0};

std::vector<ParameterId> parameter_ids(const Scene& scene);
const Parameter& declaration(const Scene& scene, ParameterId id);
std::optional<ParameterId> find_parameter(const Scene& scene, std::string_view name);
/// Throws InputError, with a suggestion, if the scene has none of this name.
ParameterId parameter_named(const Scene& scene, std::string_view name);

double get_parameter(const Scene& scene, ParameterId id);
/// Throws InputError if the value is not allowed.
void set_parameter(Scene& scene, ParameterId id, double value);
void set_parameter(Scene& scene, std::string_view name, std::string_view value);

/// `camera`, with the parts that the scene's keyframes decide at this time.
Camera keyed_camera(const Scene& scene, Camera camera, Seconds time);

} // namespace betalife
