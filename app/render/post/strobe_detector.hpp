#pragma once

#include "engine/cells/geometry.hpp"

#include <array>
#include <vector>

namespace betalife {

struct BlockLight {
    double luminance = 0;
    double red = 0;
};

constexpr int light_blocks_per_side = 6;
/// The light in each of a picture's 6×6 blocks.
using LightReading = std::array<BlockLight, static_cast<std::size_t>(light_blocks_per_side) * light_blocks_per_side>;

/// Finds out when a large part of a picture flashes, for photosensitive viewers. As in WCAG 2.3.1, a flash is a pair of
/// opposite swings of 0.1 in relative luminance, or in red.
///
/// The signals are the mean luminance and redness of the whole picture and of each square of 2×2 blocks, which is a
/// ninth of it. One more signal, with a far lower threshold, is the change in luminance that nearly all blocks share. A
/// peak detector with hysteresis follows each, and a whole cycle in under half a second counts as a strobe.
///
/// Only the times that it is given count, never the wall clock, so an export is repeatable.
class StrobeDetector {
public:
    /// A remedy holds for this long after the last strobe, and then takes this long to let go.
    static constexpr Seconds hold_time = 0.6;
    static constexpr Seconds release_time = 0.3;
    /// At this rate, the light makes no more than four swings of 0.1 in a second.
    static constexpr double safe_change_per_second = 0.4;
    /// How long a swing can affect later frames.
    static constexpr Seconds memory = 3;

    /// What counts as a strobe: only flashes past WCAG's three a second, or with `pulses_too` the slower and fainter
    /// ones above.
    enum class Watch : std::uint8_t { flashes, pulses_too };

    /// Takes the next frame's measurements, and returns the time since the frame before.
    Seconds observe(const LightReading& reading, Seconds time, Watch watch = Watch::pulses_too);
    /// Forgets the swings so far, because something else has been done about them.
    void forget_swings() { detectors_.clear(); }

    [[nodiscard]] const std::vector<double>& signals() const { return signals_; }
    /// The largest difference between the present signals and some earlier ones.
    [[nodiscard]] double gap_to(const std::vector<double>& earlier) const;
    [[nodiscard]] Seconds since_strobe() const { return time_ - last_strobe_; }
    /// True if no signal has swung for `memory` seconds.
    [[nodiscard]] bool calm() const { return time_ - last_swing_ >= memory; }

private:
    /// A peak detector with hysteresis, for one signal.
    struct PeakDetector {
        double low = 0;
        double high = 0;
        int direction = 0;
        /// The times of the last two swings, the older first.
        std::array<Seconds, 2> swing_times = {-1e9, -1e9};

        /// Takes the signal's next value. Returns true if that completes a cycle in less than `cycle`.
        bool too_quick(double value, double threshold, Seconds cycle, Seconds time);
        /// Restarts from `value`, unless the last swing is so recent that a flash may be under way.
        void reset_if_idle(double value, Seconds time);
    };

    std::vector<double> signals_;
    std::vector<PeakDetector> detectors_;
    LightReading previous_;
    PeakDetector common_detector_;
    double common_level_ = 0;
    Seconds time_ = 0;
    Seconds last_strobe_ = -1e9;
    Seconds last_swing_ = -1e9;
};

} // namespace betalife
