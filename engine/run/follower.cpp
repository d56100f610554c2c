#include "engine/run/follower.hpp"

#include "engine/scene/panes.hpp"

namespace betalife {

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
    Rect box = latency == Latency::none ? world.summary().box : world.recent_summary().box;
    if (latency != Latency::none) {
        if (counted == 0) // the previous count may be from long ago
            box = world.summary().box;
        counted_revision_ = world.revision();
        moving_ |= counted != counted_revision_; // its count comes with the next frame
    }
    if (box.empty() && !world.rule()->cells().continuous())
        return moved;
    const Size pane = pane_areas(frame.run.spec(), picture).front().size();
    // Keyframes have the last word on the parts of the camera that they move.
    const auto within_film = [&](const Camera& camera) {
        return frame.film != nullptr ? keyed_camera(*frame.film, camera, frame.film_time) : camera;
    };
    const Camera goal = within_film(box.empty() ? moved.camera : camera_for(box, world.topology(), pane));

    // The further the cells have got away, the harder the camera chases, so that it keeps up at any speed.
    const double away =
        std::hypot(goal.centre.x - moved.camera.centre.x, goal.centre.y - moved.camera.centre.y) / goal.span;
    constexpr Seconds time_constant = 0.3;
    const double fraction = 1 - std::exp(-elapsed / time_constant * (1 + std::pow(5 * away, 4)));
    lead_ = within_film(lead_ && within_film(last_) == moved.camera ? *lead_ : moved.camera).towards(goal, fraction);
    last_ = moved.camera.towards(*lead_, fraction);
    moving_ |= away + std::abs(std::log(goal.span / last_.span)) > 1e-3;
    moved.camera = last_;
    return moved;
}

} // namespace betalife
