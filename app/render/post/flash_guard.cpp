#include "app/render/post/flash_guard.hpp"

#include <cmath>

namespace betalife {

double FlashGuard::admit(const LightReading& reading, Seconds time, StrobeDetector::Watch watch) {
    constexpr Seconds least_smoothing = 0.1;
    constexpr Seconds gap_decay = 0.5;
    const Seconds elapsed = detector_.observe(reading, time, watch);
    if (shown_.empty())
        shown_ = detector_.signals();

    // The gap decays slowly, to keep the weight steady: only then does the blend settle on the strobe's true mean.
    gap_ = std::max(gap_ * std::exp(-elapsed / gap_decay), detector_.gap_to(shown_));
    const double guarded = std::min(1 - std::exp(-elapsed / least_smoothing),
                                    StrobeDetector::safe_change_per_second * elapsed / std::max(gap_, 1e-9));
    const double released =
        std::clamp((detector_.since_strobe() - StrobeDetector::hold_time) / StrobeDetector::release_time, 0.0, 1.0);
    weight_ = std::lerp(guarded, 1.0, released * released);

    for (std::size_t index = 0; index < shown_.size(); ++index)
        shown_[index] = std::lerp(shown_[index], detector_.signals()[index], weight_);
    return weight_;
}

} // namespace betalife
