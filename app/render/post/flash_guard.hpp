#pragma once

#include "app/render/post/strobe_detector.hpp"

namespace betalife {

/// Flash reduction's last resort, for flashes that easing the cells cannot calm, such as those of the space-time view.
/// During a strobe, each frame is blended into what was last shown (an exponential moving average), with a weight so
/// low that the light changes only at a safe rate. This class decides the weight, and FrameBlender does the blending.
class FlashGuard {
public:
    /// Takes the next frame's measurements, and returns its weight in linear light. A weight of 1 shows it untouched.
    double admit(const LightReading& reading, Seconds time, StrobeDetector::Watch watch);
    /// See StrobeDetector::forget_swings.
    void forget_swings() { detector_.forget_swings(); }
    /// True while frames are being blended, when the picture may change even though the scene does not.
    [[nodiscard]] bool active() const { return weight_ < 1; }
    [[nodiscard]] bool calm() const { return detector_.calm(); }

private:
    StrobeDetector detector_;
    /// Each signal's value in the blended picture.
    std::vector<double> shown_;
    /// The largest recent difference between a signal and its shown value.
    double gap_ = 0;
    double weight_ = 1;
};

} // namespace betalife
