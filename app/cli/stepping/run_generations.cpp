#include "app/cli/stepping/run_generations.hpp"

namespace betalife::cli {

bool run_generations(Playback& playback, Engines& engines, Generation generations, Generation stride,
                     const std::function<void(Generation)>& visit) {
    Progress progress("generation", generations);
    const Generation first = playback.run().world().generation();
    const Stopwatch since_start;
    const TaskControl control = TaskControl::until([&] {
        // In the middle of a leap only the world knows how far it is, but a take may have set the world back.
        progress.show(static_cast<double>(playback.scene().film.take ? playback.position().generation
                                                                     : playback.run().world().generation() - first));
        if (since_start.elapsed() > 2) // until then it makes no difference
            engines.mention_software();
        return Interruption::requested();
    });
    for (Generation done = 0; done < generations; done += stride) {
        if (!playback.step_interruptibly(std::min(stride, generations - done), control))
            return false;
        if (done + stride <= generations)
            visit(done + stride);
    }
    return true;
}

} // namespace betalife::cli
