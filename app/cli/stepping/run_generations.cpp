#include "app/cli/stepping/run_generations.hpp"

namespace betalife::cli {

// HashLife heeds Ctrl+C by itself. Other engines run in batches that grow while they are quick.
bool run_generations(Playback& playback, Engines& engines, Generation generations, Generation stride,
                     const std::function<void(Generation)>& visit) {
    Progress progress("generation", generations);
    const Generation first = playback.played();
    const auto done = [&] { return playback.played() - first; };
    const Stopwatch since_start;
    Generation batch = 1;
    while (done() < generations) {
        if (Interruption::requested())
            return false;
        const Generation before = done();
        const Generation wanted = std::min(stride - before % stride, generations - before);
        if (const World& world = playback.run().world(); playback.run().worlds().interruptible() && stride > 1) {
            const TaskControl control = TaskControl::until([&, from = world.generation()] {
                progress.show(static_cast<double>(before + playback.run().world().generation() - from));
                return Interruption::requested();
            });
            playback.step(wanted, &control);
        } else {
            const Stopwatch stopwatch;
            playback.step(std::min(batch, wanted));
            playback.run().worlds().finish();
            if (stopwatch.elapsed() < 0.1)
                batch = std::min(std::max(2 * batch, whole_passes), stride);
            else if (stopwatch.elapsed() > 1)
                batch = (batch + 1) / 2;
        }
        if (done() > before && done() % stride == 0)
            visit(done());
        if (since_start.elapsed() > 2) // until then it makes no difference
            engines.mention_software();
        progress.show(static_cast<double>(done()));
    }
    return true;
}

} // namespace betalife::cli
