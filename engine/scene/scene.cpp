#include "engine/scene/scene.hpp"

#include "engine/rules/registry.hpp"

#include <atomic>

namespace betalife {

const Parameter& Comparison::declared(const Rule& rule) const {
    return rule.parameters()[parameter_index(rule, parameter)];
}

RulePtr Comparison::rule_at(const Rule& rule, double value) const {
    return rule.with(parameter_index(rule, parameter), value);
}

std::uint64_t Origin::fresh_id() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

bool depends_on_engine(const Scene& scene) {
    return scene.film.take || scene.run.rule->cells().continuous() || scene.film.track("beta") != nullptr ||
           most_demanding(scene)->cells().continuous();
}

WorldState start_state(const RunSpec& run) {
    const auto* soup = std::get_if<Soup>(&run.start);
    if (run.rule->is_3d()) {
        const Rect bounds = run.topology.bounds;
        const Size3 size = Size3::of(bounds.size(), run.depth);
        require_volume_within_limit(size, run.rule->cells());
        return {run.topology, run.rule, run.start_generation,
                soup != nullptr ? Snapshot(make_volume_soup(size, *soup, run.soup_shape), bounds.corner())
                                : std::get<Snapshot>(run.start).in_volume(bounds, run.depth),
                run.engine};
    }
    if (soup == nullptr)
        return {run.topology, run.rule, run.start_generation, std::get<Snapshot>(run.start), run.engine};
    const Rect bounds = run.topology.bounds;
    run.rule->cells().require_within_limit(bounds.size());
    return {run.topology, run.rule, run.start_generation,
            Snapshot(run.rule->soup(bounds.size(), *soup), bounds.corner()), run.engine};
}

RunSpec from_the_beginning(RunSpec run) {
    if (run.resumed) {
        run.start = run.resumed->first;
        run.start_generation = run.resumed->first_generation;
        run.resumed.reset();
    }
    return run;
}

Scene headless_copy(Scene scene) {
    scene.run.comparison = {};
    if (scene.presentation.speed == infinity)
        scene.presentation.speed = Presentation().speed;
    return scene;
}

RulePtr most_demanding(const Scene& scene) {
    std::vector<RulePtr> rules;
    rules.reserve(scene.run.comparison.compared.size());
    for (const double value : scene.run.comparison.compared)
        rules.push_back(scene.run.comparison.rule_at(*scene.run.rule, value));
    for (std::size_t index = 0; index < scene.run.rule->parameters().size(); ++index) {
        if (const Track* keyed = scene.film.track(scene.run.rule->parameters()[index].name)) {
            for (const Keyframe& key : keyed->keys)
                rules.push_back(scene.run.rule->with(index, key.value));
        }
    }
    const auto bounded = std::ranges::find_if(
        rules, [](const RulePtr& rule) { return rule->is_3d() ? rule->cells().continuous() : rule->needs_bounds(); });
    return bounded != rules.end() ? *bounded : scene.run.rule;
}

Rect start_area(const RunSpec& run) {
    const auto* cells = std::get_if<Snapshot>(&run.start);
    return cells != nullptr ? cells->area() : run.topology.bounds;
}

double least_side_in_view(const Look& look, const Rule& rule) {
    if (rule.reach() > 1) // a creature is about twice the reach across
        return std::max(30.0, 3.3 * static_cast<double>(rule.reach()));
    return look.marks_cells() ? 12 : usual_least_side;
}

Camera camera_for(Rect cells, Topology topology, Size picture, double least_side) {
    const Camera whole = Camera::fitting(topology.bounds, picture);
    if (cells.empty() && topology.edges.bounded())
        return whole;
    Camera roomy = Camera::fitting(cells, picture, 1.5);
    roomy.span = std::max(roomy.span, least_side / std::min(1.0, picture.aspect()));
    return topology.edges.bounded() && roomy.span >= whole.span ? whole : roomy;
}

Camera camera_for(Rect cells, Topology topology, Size picture, const Look& look, double least_side) {
    const auto leaning = [&](Rect box) {
        return look.cell_shape == Look::hexagon && !box.empty() ? box.grown(box.height / 4, 0) : box;
    };
    return camera_for(leaning(cells), {leaning(topology.bounds), topology.edges}, picture, least_side);
}

} // namespace betalife
