#include "engine/scene/scene.hpp"

#include "engine/core/limits.hpp"
#include "engine/rules/registry.hpp"

namespace betalife {

WorldState start_state(const Scene& scene) {
    WorldState state{scene.space, scene.rule, scene.start_generation, {}};
    if (const auto* soup = std::get_if<Soup>(&scene.start)) {
        require_within_limit(scene.space.bounds.size(), scene.rule->cells());
        state.patch = {scene.space.bounds.corner(), make_soup(scene.space.bounds.size(), *soup)};
    } else {
        state.patch = *std::get<StartCells>(scene.start);
    }
    return state;
}

Scene from_the_beginning(Scene scene) {
    if (const auto resumed = std::exchange(scene.resumed, nullptr)) {
        scene.start = resumed->first;
        scene.start_generation = resumed->first_generation;
    }
    return scene;
}

RulePtr most_demanding(const Scene& scene) {
    std::vector<double> betas = scene.lab.compared;
    if (const Track* keyed = scene.film.track("beta"))
        std::ranges::transform(keyed->keys, std::back_inserter(betas), &Keyframe::value);
    const auto finite = std::ranges::find_if(betas, [](double beta) { return beta != infinity; });
    return finite != betas.end() ? with_beta(*scene.rule, *finite) : scene.rule;
}

Rect start_area(const Scene& scene) {
    const auto* cells = std::get_if<StartCells>(&scene.start);
    return cells != nullptr ? (*cells)->area() : scene.space.bounds;
}

Camera camera_for(Rect cells, Space space, Size picture) {
    constexpr double least_span = 54;
    const Camera whole = Camera::fitting(space.bounds, picture);
    if (cells.empty() && space.edges.bounded())
        return whole;
    Camera roomy = Camera::fitting(cells, picture, 1.5);
    roomy.span = std::max(roomy.span, least_span);
    return space.edges.bounded() && roomy.span >= whole.span ? whole : roomy;
}

} // namespace betalife
