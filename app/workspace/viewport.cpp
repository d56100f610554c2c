#include "app/workspace/viewport.hpp"

namespace betalife {

void Viewport::draw(Mode& mode, Size size, View::Quality limit, Latency latency) {
    mode.adjust(follower_.update(mode.frame(), size, latency));
    const Frame frame = mode.frame();
    renderer_.draw(frame, size, limit, latency);
    rough_ = frame.presentation.view.solid() && limit < frame.presentation.view.quality;
    drawn_revision_ = frame.run.world().revision();
    stale_ = false;
}

void Viewport::refresh(Mode& mode, Size size, Seconds elapsed) {
    const View view = mode.frame().presentation.view;
    const Latency latency = mode.frame().film != nullptr ? Latency::none : Latency::one_frame;
    if (stale_ || drawn_revision_ != mode.run().world().revision() || renderer_.picture().size() != size ||
        settling()) {
        if (view.solid()) // so that a wait for the display is not timed
            gl::finish();
        const Stopwatch stopwatch;
        const View::Quality used = std::min(static_cast<View::Quality>(view.quality), governor_.limit());
        draw(mode, size, used, latency);
        if (view.solid()) {
            gl::finish();
            governor_.learn(used, stopwatch.elapsed());
        }
    } else if (rough_ && !mode.status().running && governor_.rest(elapsed)) {
        draw(mode, size, View::best, latency);
    }
}

void Viewport::update(Mode& mode, Size size, Seconds elapsed, EventQueue& events) {
    if (events.report_errors([&] { refresh(mode, size, elapsed); }))
        return;
    Presentation flat = mode.frame().presentation;
    flat.view.kind = View::flat;
    mode.adjust(flat);
    if (!events.report_errors([&] { draw(mode, size, View::draft, Latency::none); })) {
        mode.apply(command::SetRunning{false});
        stale_ = false;
    }
}

} // namespace betalife
