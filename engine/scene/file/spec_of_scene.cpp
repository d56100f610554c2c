// A file counts places from golly_origin(), so each place is moved by that as it is written.

#include "engine/formats/topology_suffix.hpp"
#include "engine/scene/dimensions.hpp"
#include "engine/scene/file/beta_map_source.hpp"
#include "engine/scene/file/packed_cells.hpp"
#include "engine/scene/file/scene_spec.hpp"

#include <fmt/format.h>

namespace betalife {
namespace {

/// Only the parameters that differ from their defaults.
void add_settings(SceneSpec& spec, const Scene& scene) {
    const RulePtr plain = with_default_parameters(*scene.run.rule);
    for (const ParameterId id : parameter_ids(*plain)) {
        const Parameter& parameter = declaration(*plain, id);
        const double usual = id.group == Group::rule ? plain->value(id.index) : parameter.default_value;
        const double value = get_parameter(scene, id);
        // A file that gives colours and no theme means the custom theme, a volume has a usual view of its own, and a β
        // map a usual range.
        const bool needed = (parameter.name == "theme" && scene.presentation.look.colours() != Look().colours()) ||
                            (parameter.name == "view" && plain->is_3d()) ||
                            (scene.run.rule->beta_map() && (parameter.name == "beta" || parameter.name == "beta_end"));
        const bool opens = scene.film.take || dimension_refusal(*plain, parameter.name, value).empty();
        if ((value != usual || needed) && opens && id.group != Group::camera)
            spec.settings.push_back({"", std::string(parameter.name), parameter.text(value)});
    }
}

void add_keyframes(SceneSpec& spec, const Scene& scene, Vec2 origin) {
    for (const Track& track : usable_tracks(scene)) {
        const ParameterId id = parameter_named(*scene.run.rule, track.parameter);
        const double shift = track.parameter == "x" ? origin.x : (track.parameter == "y" ? origin.y : 0);
        SceneSpec::Animation& animation = spec.animations.emplace_back(SceneSpec::Animation{track.parameter, {}});
        for (const Keyframe& key : track.keys)
            animation.keys.push_back(
                {"", key.time, declaration(*scene.run.rule, id).text(key.value - shift), key.easing});
    }
}

void add_exports(SceneSpec& spec, const ExportSettings& settings) {
    const auto add = [&](const char* name, const auto& value, bool wanted = true) {
        if (wanted && settings != ExportSettings{})
            spec.exports.push_back({"", name, fmt::to_string(value)});
    };
    add("resolution", size_text(settings.encoding.format.size));
    add("fps", frame_rate_text(settings.encoding.format.fps));
    add("seconds", settings.seconds.value_or(0), settings.seconds.has_value());
    add("quality", ExportSettings::quality_names.at(static_cast<std::size_t>(settings.encoding.quality)));
    add("hardware", true, settings.encoding.hardware);
    add("loop", true, settings.loop);
    add("loop_blend", settings.loop_blend, settings.loop_blend > 0);
    add("transparent", true, settings.encoding.transparent);
    add("audio", settings.audio, !settings.audio.empty());
    add("keep_scene", false, !settings.keep_scene);
}

void add_start(SceneSpec& spec, const RunSpec& run) {
    if (const auto* soup = std::get_if<Soup>(&run.start); soup != nullptr && run.topology.edges.bounded()) {
        spec.density = soup->density;
        spec.seed = soup->seed;
        return;
    }
    WorldState state = start_state(run);
    // Cells are written as the rule sees them. Only two-state cells under a continuous rule stay so, as shorter.
    if (const CellType type = run.rule->cells();
        !type.continuous() || !type.holds(state.cells.type()) || state.cells.type().has_marks())
        state.cells = state.cells.converted(type);
    const bool continuous = state.cells.type().continuous();
    state.cells = state.cells.cropped(continuous ? state.topology.bounds : state.topology.clip(state.cells.area()));
    StringOutput file;
    write_state(state, compact_format(state.cells), file);
    spec.start_generation = state.generation;
    if (continuous)
        spec.start_values = to_base64(gzip(file.text));
    else
        spec.start_cells = std::move(file.text);
}

void add_volume(SceneSpec& spec, const RunSpec& run) {
    spec.file_rule = run.rule->notation();
    spec.grid = {run.topology.bounds.size(), run.depth};
    spec.edges = run.topology.edges;
    if (!std::holds_alternative<Soup>(from_the_beginning(run).start))
        return;
    if (run.soup_shape.ball > 0)
        spec.ball = run.soup_shape.ball;
    if (run.soup_shape.symmetry != Symmetry::none)
        spec.symmetry = run.soup_shape.symmetry;
}

void add_resumed(SceneSpec& spec, const Resumed& resumed, Point origin) {
    spec.resumed_generation = resumed.first_generation;
    if (const auto* soup = std::get_if<Soup>(&resumed.first)) {
        spec.resumed_density = soup->density;
        spec.resumed_seed = soup->seed;
    } else {
        spec.resumed_cells = relative_to(origin, std::get<Snapshot>(resumed.first));
    }
    for (const Snapshot& cells : resumed.compared)
        spec.resumed_compared.push_back(relative_to(origin, cells));
}

} // namespace

SceneSpec spec_of(const Scene& scene) {
    const RunSpec& run = scene.run;
    const Point origin = golly_origin(run.topology);
    const Camera& camera = scene.presentation.camera;
    SceneSpec spec{.captions = scene.film.captions,
                   .name = run.name,
                   .file_rule = rule_with_suffix({run.topology, run.rule}),
                   .camera_x = camera.centre.x.moved(-origin.x),
                   .camera_y = camera.centre.y.moved(-origin.y),
                   .camera_span = camera.span};
    for (const auto& [key, text] : {std::pair{&spec.author, &run.origin.author},
                                    {&spec.description, &run.origin.description},
                                    {&spec.renderer, &run.origin.renderer}}) {
        if (!text->empty())
            *key = *text;
    }
    if (const std::string_view text = run.rule->definition(); !text.empty())
        spec.rule_text = text;
    if (runs_inverted(*run.rule, run.topology.edges))
        spec.edges = run.topology.edges;
    if (run.rule->is_3d())
        add_volume(spec, run);
    if (const BetaMapPtr map = run.rule->beta_map())
        (map->gradient() ? spec.beta_map : spec.beta_shades) = map->gradient() ? map->name() : packed_shades(*map);
    spec.engine = run.engine;
    if (run.unbounded_edges)
        spec.unbounded_edges = {run.unbounded_edges->x, run.unbounded_edges->y};
    for (const double value : run.comparison.compared)
        spec.compare.push_back(run.comparison.declared(*run.rule).text(value));
    if (!spec.compare.empty() && !run.comparison.parameter.empty())
        spec.compared_parameter = run.comparison.parameter;
    if (run.comparison.divergence)
        spec.divergence = true;
    if (scene.paused)
        spec.paused = true;

    add_settings(spec, scene);
    add_keyframes(spec, scene, corner_of(origin));
    add_exports(spec, scene.film.settings);
    add_start(spec, run);
    if (run.resumed)
        add_resumed(spec, *run.resumed, origin);
    if (run.plane)
        spec.plane_scene = spec_text(spec_of({*run.plane}));
    if (scene.film.take)
        add_take(spec, *scene.film.take, run);
    return spec;
}

} // namespace betalife
