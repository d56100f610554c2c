#include "engine/scene/framing.hpp"

#include "engine/scene/commands.hpp"
#include "engine/scene/panes.hpp"

namespace betalife {
namespace {

/// The factor by which the camera's span must change.
double span_factor(const Scene& scene, Size from, Size to) {
    const Camera& camera = scene.presentation.camera;
    const Topology& topology = scene.run.topology;
    const double narrowing = from.aspect() / to.aspect();
    const Rect start = start_area(scene.run);
    const bool fills_world =
        topology.edges.bounded() && std::holds_alternative<Soup>(from_the_beginning(scene.run).start);
    if (narrowing < 1) {
        const bool filled = topology.edges.bounded() && topology.bounds.grown(1, 1).contains(camera.visible(from));
        return filled && fills_world ? std::min(1.0, Camera::filling(topology.bounds, to).span / camera.span) : 1;
    }
    if (scene.film.take) // its subject may be anywhere in the picture
        return fills_world ? 1 : narrowing;
    const auto* cells = std::get_if<Snapshot>(&scene.run.start);
    const Rect subject = cells != nullptr && cells->type().continuous() ? cells->summary().box : start;
    if (fills_world || subject.empty() || scene.presentation.look.follow)
        return 1;
    if (scene.presentation.view.traits().stacks_generations) // its subject is the whole history, and not just the start
        return narrowing;
    const double reach =
        std::max(camera.centre.x - Ordinate::of_cell(subject.x), Ordinate::of_cell(subject.right()) - camera.centre.x);
    constexpr double margin = 1.15;
    return std::clamp(2 * margin * reach / (camera.span * to.aspect()), 1.0, narrowing);
}

/// The least zoom that keeps a bounded world's top and bottom out of the picture, wherever the camera goes.
double least_filling_zoom(const Scene& scene) {
    const Rect bounds = scene.run.topology.bounds;
    Scene filling{{.rule = scene.run.rule}};
    double reach = infinity;
    const auto pass_through = [&](double y) {
        reach = std::min({reach, y - static_cast<double>(bounds.y), static_cast<double>(bounds.bottom()) - y});
    };
    pass_through(scene.presentation.camera.centre.y.rounded());
    if (const Track* track = scene.film.track("y"))
        std::ranges::for_each(track->keys, pass_through, &Keyframe::value);
    filling.presentation.camera.span = std::max(2 * reach, Camera::min_span);
    return scene.run.topology.edges.bounded() ? get_parameter(filling, parameter_named(*scene.run.rule, "zoom")) : 0;
}

void scale_span(Camera& camera, double factor) {
    camera = camera.zoomed(1 / factor, camera.centre);
}

Take with_scaled_spans(Take take, double factor) {
    const CommandLog recorded = std::exchange(take.commands, {});
    for (const auto& entry : recorded.entries()) {
        StampedCommand stamped = *entry;
        if (auto* move = std::get_if<command::SetCamera>(&stamped.command))
            scale_span(move->camera, factor);
        else if (auto* load = std::get_if<command::Load>(&stamped.command))
            scale_span(load->scene.presentation.camera, factor);
        take.commands.add(std::move(stamped));
    }
    return take;
}

} // namespace

Scene reframed(Scene scene, Size from, Size to) {
    const double factor =
        span_factor(scene, pane_areas(scene, from).front().size(), pane_areas(scene, to).front().size());
    if (std::abs(factor - 1) < 0.01)
        return scene;
    scale_span(scene.presentation.camera, factor);
    const Range zooms = declaration(*scene.run.rule, parameter_named(*scene.run.rule, "zoom")).range;
    const double filling = least_filling_zoom(scene);
    for (Track& track : scene.film.tracks) {
        if (track.parameter != "zoom")
            continue;
        // The film draws back no further than its world, unless it did so before or its start needs that.
        const double start = track.keys.front().value / factor;
        for (Keyframe& key : track.keys)
            key.value =
                std::clamp(std::max(key.value / factor, std::min({filling, key.value, start})), zooms.low, zooms.high);
    }
    if (scene.film.take)
        scene.film.take = std::make_shared<const Take>(with_scaled_spans(*scene.film.take, factor));
    return scene;
}

int cell_shape_for(const Look& look, const Rule& rule) {
    if (rule.traits().hexagonal)
        return Look::hexagon;
    return look.cell_shape == Look::hexagon ? Look::square : look.cell_shape;
}

int cell_shape_after(const Look& look, const Rule& before, const Rule& after) {
    return after.traits().hexagonal == before.traits().hexagonal ? look.cell_shape : cell_shape_for(look, after);
}

bool suit_cell_shape(Scene& scene, Size picture) {
    Look& look = scene.presentation.look;
    look.cell_shape = cell_shape_for(look, *scene.run.rule);
    if (look.cell_shape != Look::hexagon || scene.film.scripted() || std::holds_alternative<Soup>(scene.run.start))
        return false;
    scene.presentation.camera = camera_for(start_area(scene.run), scene.run.topology, picture, look);
    return true;
}

} // namespace betalife
