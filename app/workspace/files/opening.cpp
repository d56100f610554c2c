#include "app/workspace/files/files.hpp"
#include "engine/scene/framing.hpp"

#include "engine/rules/registry.hpp"
#include "engine/scene/dimensions.hpp"

namespace betalife {

Scene scene_in_window(Source source, std::string_view name, const Scene& present, Size canvas) {
    if (std::holds_alternative<SceneText>(source)) {
        Scene scene = scene_from(std::move(source), name, {}, canvas);
        scene.presentation.look.reduce_flashing |=
            present.presentation.look.reduce_flashing; // a file may not turn flash reduction off
        if (scene.film.settings.format_stated)
            return scene;
        const VideoFormat format = present.film.settings.encoding.format;
        const Size composed_for = std::exchange(scene.film.settings.encoding.format, format).size;
        return scene.film.scripted() ? reframed(std::move(scene), composed_for, format.size) : scene;
    }
    auto& document = std::get<Document>(source);
    const bool melted = present.run.rule->cells().continuous();
    const bool picture = document.role == Document::Role::picture;
    const bool needs_beta = document.cells.type().continuous() && (melted || !picture);
    const bool own_rule = !(document.entries.empty() ? document : document.entries.front()).settings.empty();
    // A board that names no rule takes the present one where it can.
    const bool keeps_rule = document.role != Document::Role::pattern && document.rule.empty() && needs_beta == melted &&
                            (document.cells.volume() != nullptr) == present.run.rule->is_3d();
    SceneSpec spec{.shrink_pictures = true, .rule_in_use = present.run.rule};
    if (keeps_rule && !present.run.rule->definition().empty())
        spec.rule_text = present.run.rule->definition();
    else if (keeps_rule)
        spec.rule = present.run.rule->notation();
    if (needs_beta && !own_rule && (!keeps_rule || has_beta(*present.run.rule)))
        spec.settings.push_back({"", "beta", "24"});

    Scene scene = document_scene(std::move(document), name, spec, canvas);
    if (keeps_rule)
        scene.run.rule = present.run.rule;
    scene.film.settings = present.film.settings;
    const Scene as_read = scene;
    scene.presentation.view = present.presentation.view;
    const int polarity = scene.presentation.look.polarity; // a photograph has its own
    scene.presentation.look = present.presentation.look;
    if (polarity != Look::as_theme)
        scene.presentation.look.polarity = polarity;
    scene.presentation.speed = present.presentation.speed;
    // Smoothing suits values, and would blur a pattern that someone wants to read.
    if (own_rule)
        scene.presentation.look.cell_shape = Look::smooth;
    else if (!needs_beta && melted && scene.presentation.look.cell_shape == Look::smooth)
        scene.presentation.look.cell_shape = Look::square;
    scene.presentation = styled_for(as_read, scene.presentation);
    suit_cell_shape(scene, canvas);
    return scene;
}

} // namespace betalife
