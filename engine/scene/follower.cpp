#include "engine/scene/follower.hpp"

#include "engine/scene/panes.hpp"

#include <cmath>

namespace betalife {

void Follower::update(Player& player, Size picture) {
    const Scene& scene = player.scene();
    const Seconds elapsed = player.time() - std::exchange(time_, player.time());
    moving_ = scene.view.solid() && scene.view.spin != 0;
    if (moving_)
        player.apply(command::SetParameter{parameter_named(scene, "yaw"),
                                           std::remainder(scene.view.yaw + scene.view.spin * elapsed, 360)});
    if (!scene.look.follow)
        return;
    const bool continuous = scene.rule->cells().continuous();
    const Rect box = player.world().census().box;
    if (box.empty() && !continuous)
        return;
    const Size pane = pane_areas(scene, picture).front().size();
    const Camera goal = box.empty() ? scene.camera : camera_for(box, player.world().space(), pane);

    // The further the cells have got away, the harder it chases, so that it keeps up at any speed.
    const double away =
        std::hypot(goal.centre.x - scene.camera.centre.x, goal.centre.y - scene.camera.centre.y) / goal.span;
    constexpr Seconds time_constant = 0.3;
    const double fraction = 1 - std::exp(-elapsed / time_constant * (1 + std::pow(5 * away, 4)));
    lead_ = (lead_ && last_ == scene.camera ? *lead_ : scene.camera).towards(goal, fraction);
    last_ = scene.camera.towards(*lead_, fraction);
    moving_ |= away + std::abs(std::log(goal.span / last_.span)) > 1e-3;
    player.apply(command::SetCamera{last_});
}

} // namespace betalife
