#include "app/ui/canvas/camera_moves.hpp"

#include "app/ui/shell/context.hpp"
#include "engine/views/view_geometry.hpp"

namespace betalife::ui {
namespace {

void set_within_range(Context& context, std::string_view name, double value) {
    const ParameterId id = parameter_named(context.rule(), name);
    const Range range = declaration(context.rule(), id).range;
    context.command(command::SetParameter{id, std::clamp(value, range.low, range.high)});
}

} // namespace

Camera panned(Camera camera, const Context& context, Vec2 by) {
    Presentation from = context.scene.presentation;
    from.camera = camera;
    camera.centre =
        camera.centre + view_geometry(from, context.status.topology, context.picture, context.scene.run.depth)->pan(by);

    return camera;
}

void orbit(Context& context, Vec2 dragged) {
    constexpr double degrees = 160;
    set_within_range(context, "yaw", std::remainder(context.view().yaw - dragged.x * degrees, 360));
    set_within_range(context, "pitch", context.view().pitch + dragged.y * degrees);
}

void zoom(Context& context, double factor, Place anchor) {
    const View& view = context.view();
    if (view.kind == View::volume)
        stop_following(context);
    if (!view.traits().endless)
        set_within_range(context, "distance", view.distance / std::sqrt(factor));
    else
        context.glide.start(context, context.glide.goal(context).zoomed(factor, anchor));
}

void pinch(Context& context, double factor, Place anchor, Vec2 pan) {
    stop_following(context);
    context.glide.cancel();
    const bool endless = context.view().traits().endless;
    if (!endless)
        set_within_range(context, "distance", context.view().distance / factor);
    context.command(
        command::SetCamera{panned(endless ? context.camera().zoomed(factor, anchor) : context.camera(), context, pan)});
}

void fit(Context& context) {
    set_within_range(context, "distance", 1);
    const Rect cells = context.rule().is_3d() ? Rect{} : context.meters.summary().box; // a volume is shown whole
    context.glide.start(context, camera_for(cells, context.status.topology, context.picture, context.look()));
}

void show_view(Context& context, View::Kind kind) {
    const View view{.kind = kind};
    context.toolbox.change_view(context.view(), view);
    if (view.traits().stacks_generations)
        context.selection.drop_floating();
    context.set("view", static_cast<double>(kind));
    set_within_range(context, "distance", 1);
}

void stop_following(Context& context) {
    if (context.look().follow)
        context.set("follow", 0);
}

Camera CameraGlide::goal(const Context& context) const {
    return goal_.value_or(context.camera());
}

void CameraGlide::start(Context& context, const Camera& goal) {
    stop_following(context);
    goal_ = goal;
}

void CameraGlide::update(Context& context, Seconds elapsed) {
    if (asked_bounds_ == context.scene.run.topology.bounds) {
        asked_bounds_.reset();
        goal_ = Camera::fitting(context.scene.run.topology.bounds, context.picture);
    }
    if (replaced_id_ && replaced_id_ != context.status.scene_id) {
        replaced_id_.reset();
        start(context, Camera::fitting(context.scene.run.topology.bounds, context.picture));
    }
    if (!goal_)
        return;
    const Camera goal = *goal_;
    constexpr Seconds time_constant = 0.07;
    Camera camera = context.camera().towards(goal, 1 - std::exp(-elapsed / time_constant));
    const double left = std::hypot(goal.centre.x - camera.centre.x, goal.centre.y - camera.centre.y) +
                        std::abs(goal.span - camera.span);
    const bool too_far = left > 100 * std::max(goal.span, camera.span); // the way there would show nothing
    if (too_far || left * camera.pixels_per_cell(context.picture) < 0.25 ||
        (elapsed > 0 && camera == context.camera())) {
        camera = goal;
        goal_.reset();
    }
    context.command(command::SetCamera{camera});
}

} // namespace betalife::ui
