#include "engine/scene/dimensions.hpp"

namespace betalife {

static bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, name) > 0;
}

std::string_view dimension_refusal(const Rule& rule, std::string_view parameter, double value) {
    const auto is_view = [&](int kind) { return value == kind; };
    if (!rule.is_3d())
        return parameter == "view" && is_view(View::volume) ? "the volume view needs a rule in three dimensions, such "
                                                              "as 3D4,5/5; the space-time view stacks a flat "
                                                              "world's generations"
                                                            : "";
    if (parameter == "view" && !is_view(View::volume) && !is_view(View::flat))
        return "that view is for flat worlds; a volume has the volume view, and the flat view of one slice";
    if (is_one_of(parameter, {"show_counts", "show_fates", "show_in_place"}) && value != 0)
        return "single cells are marked only in flat worlds, where all their neighbours can be seen";
    return "";
}

void require_suits_dimensions(const Rule& rule, std::string_view parameter, double value) {
    if (const std::string_view refusal = dimension_refusal(rule, parameter, value); !refusal.empty())
        throw InputError("{}", refusal);
}

void require_keyframes_suit_dimensions(const Scene& scene) {
    if (scene.film.take)
        return;
    for (const Track& track : scene.film.tracks) {
        for (const Keyframe& key : track.keys)
            with_error_context("a keyframe of " + track.parameter,
                               [&] { require_suits_dimensions(*scene.run.rule, track.parameter, key.value); });
    }
}

bool suits_dimensions(const Rule& rule, const View& view, std::string_view parameter) {
    if (parameter == "slice")
        return rule.is_3d();
    if (!rule.is_3d() || parameter == "view")
        return true;
    if (parameter == "follow")
        return view.kind == View::volume;
    if (parameter == "values_as" || parameter == "level")
        return rule.cells().continuous();
    if (is_one_of(parameter, {"in_place", "icons", "state_colours"}))
        return false;
    if (parameter == "zoom")
        return view.kind != View::volume;
    return dimension_refusal(rule, parameter, 1).empty() &&
           (view.kind != View::volume || !is_one_of(parameter, {"value_low", "value_high", "cell_shape", "colouring",
                                                                "trails", "relief", "cross_fade", "grid_lines"}));
}

Presentation within_dimensions(Presentation presentation, const Rule& rule) {
    if (!dimension_refusal(rule, "view", presentation.view.kind).empty())
        presentation.view.kind = rule.is_3d() ? View::volume : View::flat;
    if (Look& look = presentation.look; rule.is_3d())
        look.show_counts = look.show_fates = look.show_in_place = false;
    return presentation;
}

Presentation styled_for(const Scene& opened, Presentation style) {
    if (View& view = style.view; opened.run.rule->is_3d() || view.kind == View::volume) {
        view.kind = View::volume;
        view.distance = opened.presentation.view.distance;
        view.cut = 0;
        view.slice = 0;
        style.look.follow = opened.presentation.look.follow;
    }
    style.camera = opened.presentation.camera;
    return within_dimensions(style, *opened.run.rule);
}

std::string describe(Topology topology, Coord depth) {
    if (depth == 0)
        return describe(topology);
    return size_text(Size3::of(topology.bounds.size(), depth)) +
           (topology.edges.wraps_x() ? " wrapped volume" : " volume with dead edges");
}

} // namespace betalife
