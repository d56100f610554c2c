#include "app/workspace/frame_stepper.hpp"

namespace betalife {

/// Stepping gets most of a 60 Hz frame; where the `other` work is slow, it gets as long as that takes.
static Seconds stepping_time(Seconds other) {
    return std::clamp(other, 0.012, 0.04);
}

Generation FrameStepper::run_checked_sample(Mode& mode) {
    const World& world = mode.run().world();
    const Generation generations = check_ ? std::min({check_->wanted(world), budget_, mode.plain_backlog()}) : 0;
    if (generations > 0) {
        WorldState before = world.state();
        mode.catch_up(generations);
        check_->submit(std::move(before), world.state());
    }
    return generations;
}

void FrameStepper::learn(Generation generations, Seconds spent, Seconds other) {

    const Seconds allowed = stepping_time(other);
    const double fitting = static_cast<double>(generations) * allowed / std::max(spent, 1e-6);
    if (spent > allowed || fitting > static_cast<double>(budget_))
        budget_ = std::clamp<Generation>(static_cast<Generation>(std::min(fitting, 1e9)), 1,
                                         std::min<Generation>(4 * budget_, 1 << 24));
    if (budget_ > 2 * whole_passes)
        budget_ -= budget_ % whole_passes;
}

void FrameStepper::step(Mode& mode, Seconds last_frame) {
    const Run& run = mode.run();
    const Size size = run.world().topology().bounds.size();
    if (run.world().rule()->cells() != type_ || size.area() / 2 > size_.area())
        budget_ = 1; // the world may now be far slower
    type_ = run.world().rule()->cells();
    size_ = size;

    const Generation left = budget_ - run_checked_sample(mode);
    const Generation before = run.generations_run();
    // Some drivers wait for the display in the first call after a swap. That wait, and the last frame's drawing, are
    // not stepping.
    run.worlds().finish();
    const Stopwatch stopwatch;
    // A world that can be interrupted needs no budget, unless there is no end to what is due.
    const Presentation& shown = mode.frame().presentation;
    const bool seeking = mode.status().seeking;
    const Seconds allowed = stepping_time(seeking ? infinity : last_frame - last_spent_);
    const TaskControl within_frame = TaskControl::until([&] { return stopwatch.elapsed() > allowed; });
    const bool unbudgeted =
        run.worlds().interruptible() && (shown.speed != infinity || shown.step_power > 0 || seeking);
    mode.catch_up(unbudgeted ? no_limit : left, &within_frame);
    if (run.generations_run() == before)
        return;
    run.worlds().finish();
    const Seconds spent = stopwatch.elapsed();
    learn(run.generations_run() - before, spent, last_frame - last_spent_);
    last_spent_ = spent;
}

} // namespace betalife
