#include "app/render/post/easing_pacer.hpp"

namespace betalife {

std::optional<EasingStep> EasingPacer::admit(const LightReading& reading, Seconds time) {
    constexpr Seconds shortest_way = 0.5;
    const Seconds elapsed = detector_.observe(reading, time);
    // The live window's readings are a frame late, so in a strobe the true gap may be the other phase's.
    const double gap = std::max(std::exchange(last_gap_, detector_.gap_to(goal_)), detector_.gap_to(goal_));
    const Seconds until_released = StrobeDetector::hold_time + shortest_way - detector_.since_strobe();
    active_ = until_released > 0;
    if (!active_ || until_released < shortest_way) {
        goal_ = detector_.signals();
        remaining_ = 0;
        return active_ ? std::optional(EasingStep{true, elapsed / (elapsed + until_released)}) : std::nullopt;
    }
    const bool arrived = remaining_ < 1e-6;
    if (arrived) {
        goal_ = detector_.signals();
        remaining_ = std::max(shortest_way, gap / StrobeDetector::safe_change_per_second);
    }
    const double fraction = std::min(1.0, elapsed / remaining_);
    remaining_ -= elapsed;
    return EasingStep{arrived, fraction};
}

} // namespace betalife
