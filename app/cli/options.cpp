#include "app/cli/options.hpp"

#include "engine/io/registry.hpp"
#include "engine/scene/scene_parameters.hpp"

namespace betalife::cli {

bool wants_welcome(const Options& options) {
    const Overrides& given = options.overrides;
    return options.source.empty() && !given.rule && !given.grid && !given.edges && !given.density && !given.seed;
}

Scene load_scene(const Options& options, Size picture) {
    if (options.source.empty())
        return soup_scene(options.overrides, picture);
    if (options.overrides.density || options.overrides.seed) {
        throw InputError("{}: it makes a random start, and so cannot go with the source {}",
                         options.overrides.density ? "--soup" : "--seed", options.source);
    }
    return document_scene(open_document(options.source), options.source == "-" ? "standard input" : options.source,
                          options.overrides, picture);
}

Scene scene_to_show(Options options, Size picture) {
    options.overrides.shrink_pictures = true;
    return wants_welcome(options) ? welcome_scene(options.overrides, picture) : load_scene(options, picture);
}

} // namespace betalife::cli
