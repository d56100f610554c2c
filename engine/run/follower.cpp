#include "engine/run/follower.hpp"

#include "engine/analysis/wrapped_box.hpp"
#include "engine/scene/panes.hpp"
#include "engine/scene/presentation/volume_shades.hpp"

namespace betalife {

// It draws back quickly and comes closer slowly, so that it does not pump as a pattern pulses.
void Follower::follow_volume(View& view, const WorldSet& worlds, Seconds elapsed) {
    double goal = 0;
    for (std::size_t pane = 0; pane < worlds.panes(); ++pane)
        goal = std::max(goal, distance_to_show(*worlds.in_pane(pane).volume()).value_or(0));
    if (const World* twin = worlds.discrete_twin())
        goal = std::max(goal, distance_to_show(*twin->volume()).value_or(0));
    if (goal == 0)
        return;
    const Seconds time_constant = goal > view.distance ? 0.4 : 3;
    moving_ |= std::abs(goal / view.distance - 1) > 0.02;
    view.distance = std::lerp(view.distance, goal, 1 - std::exp(-elapsed / time_constant));
}

Presentation Follower::update(const Frame& frame, Size picture, Latency latency) {
    Presentation moved = frame.presentation;
    const Seconds elapsed = frame.time - time_;
    time_ = frame.time;
    moving_ =
        moved.view.solid() && moved.view.spin != 0 && (frame.film == nullptr || frame.film->track("yaw") == nullptr);
    if (moving_)
        moved.view.yaw = std::remainder(moved.view.yaw + moved.view.spin * elapsed, 360);
    const std::uint64_t counted = std::exchange(counted_revision_, 0);
    if (!moved.look.follow)
        return moved;
    const World& world = frame.run.world();
    if (world.depth() > 0) {
        if (frame.film == nullptr || frame.film->track("distance") == nullptr)
            follow_volume(moved.view, frame.run.worlds(), elapsed);
        return moved;
    }
    const Topology& topology = world.topology();
    CellSummary summary = latency == Latency::none ? world.summary() : world.recent_summary();
    if (latency != Latency::none) {
        if (counted == 0) // the previous count may be from long ago
            summary = world.summary();
        counted_revision_ = world.revision();
        moving_ |= counted != counted_revision_; // its count comes with the next frame
    }
    const bool crosses_seams =
        topology.edges == Edges::all(Edge::wrap) && !moved.view.traits().stacks_generations &&
        (frame.film == nullptr || (frame.film->track("x") == nullptr && frame.film->track("y") == nullptr));
    const Rect box = crosses_seams ? wrapped_box(world, summary) : summary.box;
    if (box.empty() && !world.rule()->cells().continuous())
        return moved;
    const Size pane = pane_areas(frame.run.spec(), moved.look, picture).front().size();
    // Keyframes have the last word on the parts of the camera that they move.
    const auto within_film = [&](const Camera& camera) {
        return frame.film != nullptr ? keyed_camera(*frame.film, camera, frame.film_time) : camera;
    };
    Camera goal = within_film(
        box.empty() ? moved.camera : camera_for(box, topology, pane, least_side_in_view(moved.look, *world.rule())));
    if (crosses_seams) // of the goal's periodic images, the nearest
        goal.centre = goal.centre - topology.whole_laps(goal.centre - moved.camera.centre);

    // The further the cells have got away, the harder the camera chases, so that it keeps up at any speed.
    const double away = std::hypot(goal.centre.x - moved.camera.centre.x, goal.centre.y - moved.camera.centre.y) /
                        (goal.span * std::min(1.0, pane.aspect()));
    constexpr Seconds time_constant = 0.3;
    const double fraction = 1 - std::exp(-elapsed / time_constant * (1 + std::pow(5 * away, 4)));
    lead_ = within_film(lead_ && within_film(last_) == moved.camera ? *lead_ : moved.camera).towards(goal, fraction);
    last_ = moved.camera.towards(*lead_, fraction);
    moving_ |= away + std::abs(std::log(goal.span / last_.span)) > 1e-3;
    if (crosses_seams) { // the camera comes back in at the other side, which looks the same
        const Vec2 laps = topology.whole_laps(last_.centre - Camera::fitting(topology.bounds, pane).centre);
        last_.centre = last_.centre - laps;
        lead_->centre = lead_->centre - laps;
    }
    moved.camera = last_;
    return moved;
}

} // namespace betalife
