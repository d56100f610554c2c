#pragma once

// One way to reach the parameters of every part of a scene, for sliders, flags, scene files and keyframes alike.
// The rule decides which parameters there are, since each family has its own.

#include "engine/scene/scene.hpp"

namespace betalife {

enum class Group : std::uint8_t { rule, speed, look, view, camera };

/// A parameter, by its place in its group's table.
struct ParameterId {
    Group group = Group::rule;
    std::size_t index = 0;

    friend bool operator==(ParameterId, ParameterId) = default;
};

constexpr ParameterId speed_id{Group::speed, 0};
constexpr ParameterId step_power_id{Group::speed, 1};

std::vector<ParameterId> parameter_ids(const Rule& rule);
const Parameter& declaration(const Rule& rule, ParameterId id);
std::optional<ParameterId> find_parameter(const Rule& rule, std::string_view name);
/// Throws InputError, with a suggestion, if there is no parameter of this name.
ParameterId parameter_named(const Rule& rule, std::string_view name);

double get_parameter(const Scene& scene, ParameterId id);
// The setters throw InputError if the value is not allowed.
void set_parameter(Scene& scene, ParameterId id, double value);
void set_parameter(Scene& scene, std::string_view name, std::string_view value);
/// For every group but the rule's.
void set_parameter(Presentation& presentation, ParameterId id, double value);
RulePtr with_parameter(const Rule& rule, std::size_t index, double value);

/// The film's tracks, without those that were made under another rule and that the present one refuses.
std::vector<Track> usable_tracks(const Scene& scene);

/// `camera`, with the parts that the film's keyframes decide at this time.
Camera keyed_camera(const Film& film, Camera camera, Seconds time);

} // namespace betalife
