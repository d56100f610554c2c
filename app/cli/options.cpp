#include "app/cli/options.hpp"

#include "app/cli/console.hpp"
#include "engine/scene/file/library.hpp"

namespace betalife::cli {

bool wants_welcome(const Options& options) {
    const SceneSpec& given = options.spec;
    return options.source.empty() && !given.rule && !given.grid && !given.edges && !given.density && !given.seed;
}

/// Says which flags set a parameter that nothing in this scene uses.
static void note_unused_settings(const SceneSpec& flags, const Scene& scene) {
    const RulePtr demanding = most_demanding(scene);
    const Rule& rule = *demanding;
    for (const SceneSpec::Setting& setting : flags.settings) {
        const ParameterId id = parameter_named(rule, setting.name);
        if (id.group == Group::rule && id.index > 0 && !rule.uses(id.index) && !scene.film.take)
            note(fmt::format("{} does nothing under {}", setting.name,
                             has_beta(rule) ? "the discrete rule; give --beta too" : describe(rule)));
        if (id.group == Group::view && !scene.presentation.view.uses(setting.name) &&
            scene.film.track("view") == nullptr && !scene.film.take)
            note(fmt::format("{} does nothing in this view; see --view", setting.name));
    }
}

Scene load_scene(const Options& options, Size picture) {
    std::optional<Progress> progress;
    if (options.source != "-")
        progress.emplace("opening");
    Scene scene =
        options.source.empty() ? soup_scene(options.spec, picture) : open_scene(options.source, options.spec, picture);
    for (const std::string& warning : scene.run.origin.warnings)
        note(fmt::format("{}: {}", options.source, warning));
    note_unused_settings(options.spec, scene);
    return scene;
}

Scene scene_to_show(Options options, Size picture) {
    options.spec.shrink_pictures = true;
    if (!wants_welcome(options))
        return load_scene(options, picture);
    Scene scene = welcome_scene(options.spec, picture);
    note_unused_settings(options.spec, scene);
    return scene;
}

} // namespace betalife::cli
