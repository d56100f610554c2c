#pragma once

#include "engine/scene/film.hpp"

namespace betalife {

/// A budget or a backlog of as many generations as there is time for.
constexpr Generation no_limit = power_of_two(120);

/// Scene time, and the steps that fall due as it passes. Only its owner moves it on, never the wall clock, so a
/// recording on a slow machine is as smooth as on a fast one.
class Clock {
public:
    [[nodiscard]] Seconds time() const { return time_; }
    [[nodiscard]] bool running() const { return running_; }

    /// The steps that are due and have not been run.
    [[nodiscard]] Generation backlog() const {
        if (!running_)
            return 0;
        return speed_ == infinity ? no_limit : std::max<Generation>(0, static_cast<Generation>(due()) - spent_);
    }
    /// How much of the wait for the next generation has gone by, from 0 to 1.
    [[nodiscard]] double phase() const {
        return !running_ || backlog() > 0 ? 1 : std::clamp(due() - static_cast<double>(spent_), 0.0, 1.0);
    }

    void set_time(Seconds time) { time_ = time; }
    /// Notes that this many of the due generations have been run.
    void spend(Generation generations) { spent_ += generations; }
    /// Forgets the backlog, and counts from now with this `phase`.
    void restart(double phase = 0) {
        counted_from_ = time_;
        first_phase_ = phase;
        spent_ = 0;
    }
    void set_running(bool running) {
        if (running != running_)
            restart();
        running_ = running;
    }
    /// The phase is kept, or dragging the speed slider would hold the run still.
    void set_speed(double speed) {
        if (speed != speed_)
            restart(running_ && backlog() == 0 ? phase() : 0);
        speed_ = speed;
    }

private:
    /// Counted from one fixed time, so that rounding does not add up frame by frame.
    [[nodiscard]] double due() const { return first_phase_ + (time_ - counted_from_) * speed_ + generation_slack; }

    Seconds time_ = 0;
    bool running_ = true;
    double speed_ = 0;
    Seconds counted_from_ = 0;
    double first_phase_ = 0;
    Generation spent_ = 0;
};

} // namespace betalife
