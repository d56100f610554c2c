#pragma once

#include "app/render/post/strobe_detector.hpp"

#include <optional>

namespace betalife {

/// What flash reduction does to the cells' shades in one frame.
struct EasingStep {
    /// True if this frame's own shades become the goal.
    bool new_goal = false;
    /// How much of the remaining way to the goal each shade goes.
    double fraction = 1;
};

/// Flash reduction's first remedy. While the picture would strobe, only about two generations a second are shown, and
/// the cells' shades ease from each to the next, before they are coloured. So the picture keeps its contrast, and the
/// camera moves on smoothly. The larger the change in light between two of them, the longer the way takes.
class EasingPacer {
public:
    /// Takes the measurements of the next frame as it is without easing. Returns nothing if it may be shown so.
    std::optional<EasingStep> admit(const LightReading& reading, Seconds time);
    [[nodiscard]] bool active() const { return active_; }
    [[nodiscard]] bool calm() const { return detector_.calm(); }

private:
    StrobeDetector detector_;
    bool active_ = false;
    /// The signals of the goal or, while not active, of the last frame.
    std::vector<double> goal_;
    /// The previous frame's gap to those signals.
    double last_gap_ = 0;
    /// The time that is left until the shades reach the goal.
    Seconds remaining_ = 0;
};

} // namespace betalife
