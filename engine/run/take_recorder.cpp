#include "engine/run/take_recorder.hpp"

namespace betalife {

TakeRecorder::TakeRecorder(const Run& run, Scene scene)
    : run_(run), start_count_(run.generations_run()), start_bytes_(run.worlds().bytes()),
      take_{.fps = scene.film.settings.encoding.format.fps} {
    if (start_bytes_ > most_bytes)
        return;
    scene.run = run.spec_from_here();
    start_ = std::move(scene);
}

void TakeRecorder::add(const Command& command) {
    if (!start_)
        return;
    // A command that is given before the first frame must be played before it too.
    const Seconds time = frames_ == 0 ? -1 : static_cast<Seconds>(frames_ - 1) / take_.fps;
    take_.commands.add({time, run_.generations_run() - start_count_, command});
    if (start_bytes_ + take_.commands.bytes() > most_bytes) {
        start_.reset();
        take_ = {};
    }
}

void TakeRecorder::add_frame(double phase) {
    if (!start_)
        return;
    constexpr double nearly = 0.999; // a generation that was due, and not run, must not be run in the replay
    const Beat beat{static_cast<Seconds>(frames_++) / take_.fps,
                    static_cast<double>(run_.generations_run() - start_count_) + std::min(phase, nearly)};
    std::vector<Beat>& beats = take_.beats;
    if (beats.size() >= 2) { // a beat that lies on the line between its neighbours is not needed
        const Beat from = beats[beats.size() - 2];
        const double share = (beats.back().time - from.time) / (beat.time - from.time);
        if (std::abs(std::lerp(from.generations, beat.generations, share) - beats.back().generations) < 1e-8)
            beats.pop_back();
    }
    beats.push_back(beat);
    filmed_ = take_.commands.end();
}

std::optional<Scene> TakeRecorder::scene() const {
    if (!start_ || frames_ == 0)
        return std::nullopt;
    Take take = take_;
    take.commands.truncate(filmed_);
    Scene scene = *start_;
    scene.paused = false;
    scene.film = {.take = std::make_shared<const Take>(std::move(take)), .settings = scene.film.settings};
    scene.film.settings.seconds = static_cast<Seconds>(frames_) / take_.fps;
    scene.film.settings.loop = false;
    scene.film.settings.loop_blend = 0;
    return scene;
}

} // namespace betalife
