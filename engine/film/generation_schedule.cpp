#include "engine/film/generation_schedule.hpp"

namespace betalife {

GenerationSchedule::GenerationSchedule(const Scene& scene) : beats_{{0, 0}} {
    if (scene.film.take && !scene.film.take->beats.empty()) {
        beats_ = scene.film.take->beats;
        return;
    }
    const Track* keyed = scene.film.track("speed");
    const Track speed = keyed != nullptr ? *keyed : Track{"speed", {{0, scene.presentation.speed}}};
    if (std::ranges::count(speed.keys, infinity, &Keyframe::value) > 0)
        throw InputError("a film needs a number of generations a second, not unlimited");
    const auto step = static_cast<double>(scene.presentation.step_size());
    for (const Keyframe& key : speed.keys) {
        const Seconds from = beats_.back().time;
        const int pieces = speed.steady_until(from) >= key.time ? 1 : 512;
        for (int piece = 1; piece <= pieces && key.time > from; ++piece) {
            const auto [time, generations] = beats_.back();
            const Seconds until = std::lerp(from, key.time, static_cast<double>(piece) / pieces);
            beats_.push_back(
                {until, generations + (until - time) * step *
                                          speed.at((time + until) / 2, declaration(*scene.run.rule, speed_id))});
        }
    }
    final_speed_ = step * speed.keys.back().value;
}

double GenerationSchedule::generations_by(Seconds time) const {
    const auto next = std::ranges::upper_bound(beats_.begin() + 1, beats_.end(), time, {}, &Beat::time);
    const Beat last = *(next - 1);
    const double speed =
        next == beats_.end() ? final_speed_ : (next->generations - last.generations) / (next->time - last.time);
    return last.generations + std::max(0.0, time - last.time) * speed + generation_slack;
}

Seconds GenerationSchedule::time_of(Generation generations) const {
    const auto wanted = static_cast<double>(generations);
    const auto next = std::ranges::lower_bound(beats_, wanted - generation_slack, {}, &Beat::generations);
    if (next == beats_.begin())
        return 0;
    const Beat last = *(next - 1);
    if (next == beats_.end())
        return final_speed_ > 0 ? last.time + (wanted - last.generations) / final_speed_ : infinity;
    return std::lerp(last.time, next->time,
                     std::min(1.0, (wanted - last.generations) / (next->generations - last.generations)));
}

} // namespace betalife
