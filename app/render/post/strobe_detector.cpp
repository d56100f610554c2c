#include "app/render/post/strobe_detector.hpp"

#include <cmath>

namespace betalife {
namespace {

/// Lower than the 0.1 that defines a flash, because only a sample of the pixels is measured.
constexpr double swing_threshold = 0.08;
/// The whole picture pulsing together is unpleasant at a far smaller swing.
constexpr double common_threshold = 0.012;
/// Just under half a second, so that rounding cannot make a strobe of two cycles a second.
constexpr Seconds shortest_cycle = 0.499;

/// Luminance and red for the whole picture, and for each square of 2×2 blocks.
std::vector<double> signals_of(const LightReading& reading) {
    constexpr int side = light_blocks_per_side;
    std::vector<double> signals;
    const auto add_square = [&](int left, int top, int size) {
        BlockLight sum;
        for (int index = 0; index < size * size; ++index) {
            const BlockLight light = reading[(top + index / size) * side + left + index % size];
            sum = {sum.luminance + light.luminance, sum.red + light.red};
        }
        signals.insert(signals.end(), {sum.luminance / (size * size), sum.red / (size * size)});
    };
    add_square(0, 0, side);
    for (int top = 0; top + 1 < side; ++top) {
        for (int left = 0; left + 1 < side; ++left)
            add_square(left, top, 2);
    }
    return signals;
}

/// The change in luminance that nearly all blocks have in common.
double common_change(const LightReading& before, const LightReading& after) {
    std::array<double, std::tuple_size_v<LightReading>> changes{};
    std::ranges::transform(before, after, changes.begin(), [](auto a, auto b) { return b.luminance - a.luminance; });
    std::ranges::sort(changes);
    constexpr std::size_t exceptions = 3;
    return std::clamp(0.0, changes[exceptions], changes[changes.size() - 1 - exceptions]);
}

} // namespace

bool StrobeDetector::PeakDetector::too_quick(double value, double threshold, Seconds cycle, Seconds time) {
    low = std::min(low, value);
    high = std::max(high, value);
    if (direction <= 0 && value - low >= threshold) {
        direction = 1;
        high = value;
    } else if (direction >= 0 && high - value >= threshold) {
        direction = -1;
        low = value;
    } else {
        return false;
    }
    const bool quick = time - swing_times[0] < cycle;
    swing_times = {swing_times[1], time};
    return quick;
}

void StrobeDetector::PeakDetector::reset_if_idle(double value, Seconds time) {
    if (time - swing_times[1] >= shortest_cycle)
        *this = {value, value};
}

Seconds StrobeDetector::observe(const LightReading& reading, Seconds time, Watch watch) {
    signals_ = signals_of(reading);
    if (detectors_.empty()) {
        previous_ = reading;
        common_detector_ = {common_level_, common_level_};
        for (const double signal : signals_)
            detectors_.push_back({signal, signal});
    }
    common_level_ += common_change(std::exchange(previous_, reading), reading);
    const Seconds cycle = watch == Watch::pulses_too ? shortest_cycle : 0.34;
    bool strobing =
        watch == Watch::pulses_too && common_detector_.too_quick(common_level_, common_threshold, cycle, time);
    for (std::size_t index = 0; index < signals_.size(); ++index)
        strobing |= detectors_[index].too_quick(signals_[index], swing_threshold, cycle, time);
    if (strobing)
        last_strobe_ = time;
    last_swing_ = std::max(last_swing_, common_detector_.swing_times[1]);
    for (const PeakDetector& detector : detectors_)
        last_swing_ = std::max(last_swing_, detector.swing_times[1]);
    // Idle detectors reset on every whole second, so a `--frames` piece matches the same frames of the whole film.
    if (std::floor(time) != std::floor(time_)) {
        common_detector_.reset_if_idle(common_level_, time);
        for (std::size_t index = 0; index < signals_.size(); ++index)
            detectors_[index].reset_if_idle(signals_[index], time);
    }
    return std::max(0.0, time - std::exchange(time_, time));
}

double StrobeDetector::gap_to(const std::vector<double>& earlier) const {
    double gap = 0;
    for (std::size_t index = 0; index < earlier.size(); ++index)
        gap = std::max(gap, std::abs(signals_[index] - earlier[index]));
    return gap;
}

} // namespace betalife
