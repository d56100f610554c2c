#include "app/cli/options.hpp"

#include "app/cli/console.hpp"
#include "engine/film/lessons.hpp"
#include "engine/formats/meshes/mesh_file.hpp"
#include "engine/scene/dimensions.hpp"
#include "engine/scene/file/library.hpp"
#include "engine/scene/presentation/state_colours.hpp"
#include "engine/worlds/hashlife/hash_world.hpp"

namespace betalife::cli {

bool wants_welcome(const Options& options) {
    const SceneSpec& given = options.spec;
    return options.source.empty() && options.text.text.empty() && !given.rule && !given.grid && !given.edges &&
           !given.density && !given.seed && !given.ball && !given.symmetry && !given.given_beta_map;
}

/// Says which flags set a parameter that nothing in this scene uses.
static void note_unused_settings(const Options& options, const Scene& scene) {
    const RulePtr demanding = most_demanding(scene);
    const Rule& rule = *demanding;
    for (const SceneSpec::Animation& animation : options.spec.animations) {
        if (const ParameterId id = parameter_named(rule, animation.name);
            id.group == Group::rule && id.index > 0 && has_beta(rule) && !rule.uses(id.index) && !scene.film.take)
            note(fmt::format("{} does nothing without {}", animation.name, is_melted(rule) ? "--beta-map" : "--beta"));
    }
    for (const SceneSpec::Setting& setting : options.spec.settings) {
        const ParameterId id = parameter_named(rule, setting.name);
        if (setting.name == "beta_end" && !rule.beta_map() && !scene.film.take)
            throw InputError("{}: it goes with --beta-map", setting.where == "--set" ? setting.name : setting.where);
        if (id.group == Group::rule && id.index > 0 && !rule.uses(id.index) && !scene.film.take)
            note(fmt::format("{} does nothing under {}", setting.name,
                             has_beta(rule) ? "the discrete rule; give --beta too" : describe(rule)));
        if (id.group == Group::look && declaration(rule, id).scale != Scale::colour &&
            !scene.presentation.look.uses(declaration(rule, id)) && !scene.film.scripted())
            note(fmt::format("{} does nothing unless show_{} is true", setting.name,
                             setting.name == "rule_line" ? "rule" : setting.name));
        if (id.group == Group::look && !setting.name.starts_with("value_") &&
            !look_parameter_applies(setting.name, rule) && !scene.film.take) {
            note(fmt::format("{} does nothing under {}", setting.name, rule.notation()));
            continue;
        }
        const bool shapes_mesh =
            names_mesh_file(options.output) &&
            ((setting.name == "level" && rule.cells().continuous()) || (setting.name == "colour_by" && rule.is_3d()));
        if (scene.film.track("view") != nullptr || scene.film.take || shapes_mesh)
            continue;
        const View& view = scene.presentation.view;
        const bool for_volumes = id.group == Group::view && View{.kind = View::volume}.uses(setting.name) &&
                                 !View{.kind = View::spacetime}.uses(setting.name);
        if (!rule.is_3d() && (for_volumes || setting.name == "slice"))
            note(fmt::format("{} does nothing in a flat world", setting.name));
        else if (id.group == Group::view && !view.uses(setting.name))
            note(fmt::format("{} does nothing in this view; see --view", setting.name));
        else if (dimension_refusal(rule, setting.name, 1).empty() && !suits_dimensions(rule, view, setting.name))
            note(fmt::format("{} does nothing in this view of {}", setting.name, describe(rule)));
    }
}

/// Where no flag says otherwise, continuous values show as a lit surface, and a melted soup close enough to see its
/// shapes.
static void suit_look_to_values(Scene& scene, const SceneSpec& flags, Size picture) {
    Presentation& presentation = scene.presentation;
    const bool soup = std::holds_alternative<Soup>(scene.run.start);
    const bool wide = scene.run.rule->reach() > 1;
    if ((!soup && !wide) || scene.run.rule->is_3d() || presentation.look.marks_cells() ||
        scene.run.comparison.divergence)
        return;
    if (!flags.moves("cell_shape"))
        presentation.look.cell_shape = Look::smooth;
    if (!flags.moves("relief"))
        presentation.look.relief = 1;
    constexpr double close_side = 54;
    if (!wide && !scene.run.rule->beta_map() && !flags.grid && !flags.moves("zoom") && !presentation.view.solid())
        presentation.camera.span = std::min(presentation.camera.span, close_side / std::min(1.0, picture.aspect()));
}

/// Marks need large cells, so of a large soup only the middle is shown.
static void suit_camera_to_marks(Scene& scene, const SceneSpec& flags, Size picture) {
    constexpr double legible_side = 18;
    Presentation& presentation = scene.presentation;
    if (std::holds_alternative<Soup>(scene.run.start) && presentation.look.marks_cells() && !flags.grid &&
        !flags.moves("zoom") && !presentation.view.solid())
        presentation.camera.span = std::min(presentation.camera.span, legible_side / std::min(1.0, picture.aspect()));
}

static Scene suiting_engine(Scene scene, const Options& options) {
    if (const std::string refusal = hashlife_refusal(*scene.run.rule, scene.run.topology.edges);
        options.engine == Engine::hashlife && !refusal.empty())
        throw InputError("--engine: {}", refusal);
    return scene;
}

Scene load_scene(const Options& options, Size picture) {
    std::optional<Progress> progress;
    if (options.source != "-")
        progress.emplace("opening");
    if (!options.text.text.empty()) {
        if (!options.source.empty())
            throw InputError("--text: it makes the start, and so cannot go with {}", source_title(options.source));
        const Snapshot cells = with_error_context("--text", [&] { return options.text.cells(); });
        return suiting_engine(
            document_scene({.cells = cells, .frame = cells.size(), .format = "text"}, "text", options.spec, picture),
            options);
    }
    Scene scene =
        options.source.empty() ? soup_scene(options.spec, picture) : open_scene(options.source, options.spec, picture);
    if (options.scene_required && scene.run.origin.kind != Origin::Kind::scene)
        throw InputError("--as: {} carries no scene", options.source.empty() ? "a soup" : source_title(options.source));
    for (const std::string& warning : scene.run.origin.warnings)
        note(fmt::format("{}: {}", source_title(options.source), warning));
    note_unused_settings(options, scene);
    return suiting_engine(std::move(scene), options);
}

Scene scene_to_show(Options options, Size picture) {
    options.spec.shrink_pictures = true;
    if (!options.spec.still_as && !options.spec.invert)
        options.spec.still_as = StillAs::scene;
    Scene scene = wants_welcome(options) ? suiting_engine(welcome_scene(options.spec, picture), options)
                                         : load_scene(options, picture);
    if (wants_welcome(options))
        note_unused_settings(options, scene);
    else if (scene.run.origin.kind != Origin::Kind::scene && scene.run.rule->cells().continuous())
        suit_look_to_values(scene, options.spec, picture);
    if (scene.run.origin.kind != Origin::Kind::scene)
        suit_camera_to_marks(scene, options.spec, picture);
    if (!options.in_place_lesson)
        return scene;
    return with_error_context("--lesson",
                              [&] { return in_place_lesson(start_state(scene.run), options.spec, picture); });
}

} // namespace betalife::cli
