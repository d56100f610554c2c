#include "app/live/opening.hpp"

#include "engine/scene/scene_parameters.hpp"

namespace betalife::live {

Scene scene_in_window(Document document, std::string_view source, const Scene& present, Size canvas) {
    const bool melted = present.rule->cells().continuous();
    const bool picture = document.role == Document::Role::picture;
    const bool needs_beta = document.cells.kind().continuous() && (melted || !picture);
    // A board names no rule, so it takes the present one where it can.
    const bool keeps_rule = document.role != Document::Role::pattern && (needs_beta ? melted : !melted);
    Overrides overrides{.shrink_pictures = true};
    if (keeps_rule)
        overrides.rule = present.rule->notation();
    if (needs_beta)
        overrides.settings.push_back({"", "beta", "24"});

    Scene scene = document_scene(std::move(document), source, overrides, canvas);
    if (keeps_rule)
        scene.rule = present.rule;
    scene.look = present.look;
    scene.pace = present.pace;
    return scene;
}

} // namespace betalife::live
