#include "engine/scene/scene_parameters.hpp"

#include "engine/scene/dimensions.hpp"

#include <fmt/format.h>

namespace betalife {
namespace {

const ParameterTable<Presentation>& speed_parameters() {
    static const ParameterTable<Presentation> table{
        parameter(&Presentation::speed, "speed", "Speed", "Generations a second, times the step size",
                  {.scale = Scale::logarithmic, .range = {0, 1e24}, .slider = {1, 10000}, .infinite = "unlimited"}),
        parameter(&Presentation::step_power, "step_power", "Step size", "Each step is 2 to this power generations",
                  {.range = {0, Presentation::highest_step_power}, .whole = true}),
    };
    return table;
}

/// The flat camera as parameters: a zoom is easier to give than a span.
struct CameraParameters {
    /// Zoom is counted in a picture this high, so that it means the same at every resolution.
    static constexpr double lines = 1080;

    double x = 0;
    double y = 0;
    double zoom = lines / Camera{}.span;

    static CameraParameters of(const Camera& camera) {
        return {camera.centre.x.rounded(), camera.centre.y.rounded(), lines / camera.span};
    }
};

const ParameterTable<CameraParameters>& camera_parameters() {
    constexpr auto far = static_cast<double>(max_coordinate);
    static const ParameterTable<CameraParameters> table{
        parameter(&CameraParameters::x, "x", "Camera x", "The column at the picture's centre", {.range = {-far, far}}),
        parameter(&CameraParameters::y, "y", "Camera y", "The row at the picture's centre", {.range = {-far, far}}),
        parameter(&CameraParameters::zoom, "zoom", "Zoom", "Pixels to a cell, in a picture 1080 high",
                  {.scale = Scale::logarithmic,
                   .range = {CameraParameters::lines / Camera::max_span, CameraParameters::lines / Camera::min_span}}),
    };
    return table;
}

void set_camera_parameter(Camera& camera, std::size_t index, double value) {
    CameraParameters values = CameraParameters::of(camera);
    const double zoom = values.zoom;
    camera_parameters().set(values, index, value);
    if (index < 2) // the other ordinate must not be rounded
        (index == 0 ? camera.centre.x : camera.centre.y) = value;
    else if (values.zoom != zoom)
        camera.span = std::clamp(CameraParameters::lines / values.zoom, Camera::min_span, Camera::max_span);
}

/// Calls visit(table, settings) for a group that is a plain struct in the presentation.
template <class AnyPresentation, class Visit>
decltype(auto) with_table(AnyPresentation& presentation, Group group, Visit visit) {
    if (group == Group::speed)
        return visit(speed_parameters(), presentation);
    if (group == Group::view)
        return visit(view_parameters(), presentation.view);
    return visit(look_parameters(), presentation.look);
}

std::span<const Parameter> presentation_parameters(Group group) {
    const std::array tables = {speed_parameters().parameters(), look_parameters().parameters(),
                               view_parameters().parameters(), camera_parameters().parameters()};
    return tables.at(static_cast<std::size_t>(group) - 1);
}

std::span<const Parameter> parameters_in(const Rule& rule, Group group) {
    return group == Group::rule ? rule.parameters() : presentation_parameters(group);
}

void require_allowed(const Parameter& parameter, double value) {
    if (!parameter.allows(value))
        throw InputError("{} must be {}, not {}", parameter.name, parameter.expectation(), value);
}

bool allows_track(const Scene& scene, const Track& track) try {
    const ParameterId id = parameter_named(*scene.run.rule, track.parameter);
    for (const Keyframe& key : track.keys) {
        if (id.group == Group::rule)
            with_parameter(*scene.run.rule, id.index, key.value);
        if (!scene.film.take)
            require_suits_dimensions(*scene.run.rule, track.parameter, key.value);
    }
    return true;
} catch (const InputError&) {
    return false;
}

} // namespace

std::vector<ParameterId> parameter_ids(const Rule& rule) {
    std::vector<ParameterId> ids;
    for (const Group group : {Group::rule, Group::speed, Group::look, Group::view, Group::camera}) {
        for (std::size_t index = 0; index < parameters_in(rule, group).size(); ++index)
            ids.push_back({group, index});
    }
    return ids;
}

const Parameter& declaration(const Rule& rule, ParameterId id) {
    return parameters_in(rule, id.group)[id.index];
}

std::optional<ParameterId> find_parameter(const Rule& rule, std::string_view name) {
    for (const ParameterId id : parameter_ids(rule)) {
        if (declaration(rule, id).name == name)
            return id;
    }
    return std::nullopt;
}

ParameterId parameter_named(const Rule& rule, std::string_view name) {
    if (const auto id = find_parameter(rule, name))
        return *id;
    const auto names = names_of(parameter_ids(rule), [&](ParameterId id) { return declaration(rule, id).name; });
    throw InputError("there is no parameter {}{}; there are {}", in_quotes(name), suggestion(name, names),
                     fmt::join(names, ", "));
}

double get_parameter(const Scene& scene, ParameterId id) {
    if (id.group == Group::rule)
        return scene.run.rule->value(id.index);
    if (id.group == Group::camera)
        return camera_parameters().get(CameraParameters::of(scene.presentation.camera), id.index);
    return with_table(scene.presentation, id.group,
                      [&](const auto& table, const auto& settings) { return table.get(settings, id.index); });
}

RulePtr with_parameter(const Rule& rule, std::size_t index, double value) {
    require_allowed(rule.parameters()[index], value);
    return rule.with(index, value);
}

void set_parameter(Presentation& presentation, ParameterId id, double value) {
    require_allowed(presentation_parameters(id.group)[id.index], value);
    if (id.group == Group::camera)
        set_camera_parameter(presentation.camera, id.index, value);
    else
        with_table(presentation, id.group,
                   [&](const auto& table, auto& settings) { table.set(settings, id.index, value); });
}

void set_parameter(Scene& scene, ParameterId id, double value) {
    if (id.group == Group::rule)
        scene.run.rule = with_parameter(*scene.run.rule, id.index, value);
    else
        set_parameter(scene.presentation, id, value);
}

void set_parameter(Scene& scene, std::string_view name, std::string_view value) {
    const ParameterId id = parameter_named(*scene.run.rule, name);
    set_parameter(scene, id, declaration(*scene.run.rule, id).parse(value));
    if (Place& centre = scene.presentation.camera.centre;
        name == "x" || name == "y") // text is more precise than a double
        (name == "x" ? centre.x : centre.y) = Ordinate::parse(value);
}

std::vector<Track> usable_tracks(const Scene& scene) {
    std::vector<Track> tracks = scene.film.tracks;
    std::erase_if(tracks, [&](const Track& track) { return !allows_track(scene, track); });
    return tracks;
}

Camera keyed_camera(const Film& film, Camera camera, Seconds time) {
    const Track* zoom = film.track("zoom");
    for (std::size_t index = 0; index < camera_parameters().parameters().size(); ++index) {
        const Parameter& parameter = camera_parameters().parameters()[index];
        const Track* track = film.track(parameter.name);
        if (track == nullptr)
            continue;
        double value = track->at(time, parameter);
        // A pan that shares its keyframes with a zoom keeps pace with it, or the subject would swing out of view.
        if (zoom != nullptr && track != zoom) {
            const Track::Stretch pan = track->stretch_at(time);
            const Track::Stretch closer = zoom->stretch_at(time);
            if (pan.from.time == closer.from.time && pan.to.time == closer.to.time) {
                const Camera from{{pan.from.value, 0}, CameraParameters::lines / closer.from.value};
                value = from.towards({{pan.to.value, 0}, CameraParameters::lines / closer.to.value}, pan.fraction)
                            .centre.x.rounded();
            }
        }
        set_camera_parameter(camera, index, value);
    }
    return camera;
}

} // namespace betalife
