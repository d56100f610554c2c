#include "engine/film/playback.hpp"

#include "engine/rules/registry.hpp"

namespace betalife {
namespace {

Generation whole(double generations) {
    return static_cast<Generation>(std::min(generations, static_cast<double>(max_generation)));
}

/// The keyframes of a film's rule.
class RuleKeyframes final : public RuleSchedule {
public:
    RuleKeyframes(const Scene& scene, GenerationSchedule schedule)
        : rule_(scene.run.rule), schedule_(std::move(schedule)) {
        for (const Track& track : scene.film.tracks) {
            if (const auto id = find_parameter(*rule_, track.parameter); id && id->group == Group::rule)
                tracks_.emplace_back(*id, track);
        }
    }

    void apply(Run& run, Generation generation) const override {
        if (!same_family(*run.spec().rule, *rule_)) // a take has switched to a rule with other parameters
            return;
        for (const auto& [id, track] : tracks_) {
            const double value = track.at(schedule_.time_of(generation), declaration(*rule_, id));
            if (value != run.spec().rule->value(id.index))
                run.apply(command::SetParameter{id, value});
        }
    }

    [[nodiscard]] Generation steady_for(Generation generation) const override {
        Seconds until = infinity;
        for (const auto& [id, track] : tracks_)
            until = std::min(until, track.steady_until(schedule_.time_of(generation)));
        return until == infinity ? no_limit
                                 : std::max<Generation>(1, whole(schedule_.generations_by(until)) - generation);
    }

private:
    RulePtr rule_;
    GenerationSchedule schedule_;
    std::vector<std::pair<ParameterId, Track>> tracks_;
};

} // namespace

Playback::Playback(const Scene& scene, WorldFactory make, RunObserver* observer, std::size_t memory)
    : scene_(scene), schedule_(scene), memory_(memory), run_({scene.run}, std::move(make), observer) {
    start_log(scene_.run);
}

void Playback::load(const Scene& scene) {
    GenerationSchedule schedule(scene);
    run_.restore({scene.run});
    scene_ = scene;
    schedule_ = std::move(schedule);
    start_log(scene_.run);
}

void Playback::resume(const RunSpec& saved, RunPosition position) {
    if (position.generation < 0 || position.commands > log_.commands().end())
        throw InputError("that position is not in the film");
    run_.restore({saved});
    start_log(saved, position);
}

// HashLife heeds `control` by itself. Other engines run in batches that grow while they are quick.
bool Playback::step_interruptibly(Generation generations, const TaskControl& control) {
    const Generation goal = position().generation + generations;
    while (position().generation < goal) {
        if (control.cancelled())
            return false;
        const Generation left = goal - position().generation;
        if (run_.worlds().interruptible() && !scene_.film.take) {
            step(left, left > 1 ? &control : nullptr);
            continue;
        }
        const Stopwatch stopwatch;
        step(std::min(batch_, left), left > 1 ? &control : nullptr);
        run_.worlds().finish();
        if (stopwatch.elapsed() < 0.1 && batch_ < left)
            batch_ = std::max(2 * batch_, whole_passes);
        else if (stopwatch.elapsed() > 0.5)
            batch_ = (batch_ + 1) / 2;
    }
    return true;
}

void Playback::start_log(const RunSpec& start, RunPosition position) {
    constexpr Generation least_gap = 16; // close together, so that stepping back a frame is quick
    const auto keyframes = std::make_shared<const RuleKeyframes>(scene_, schedule_);
    log_ = RewindLog({position, std::make_shared<const RunSnapshot>(RunSnapshot{start})}, {memory_, least_gap},
                     scene_.film.take ? scene_.film.take->commands : CommandLog(), keyframes);
    shown_ = {scene_.presentation};
    keyframes->apply(run_, position.generation);
}

RunPosition Playback::position_at(Seconds time) const {
    const auto& commands = log_.commands().entries();
    const auto next = std::ranges::lower_bound(commands, time - 1e-9, {}, &StampedCommand::time);
    const Generation least = next == commands.begin() ? 0 : next[-1]->generation;
    const Generation most = next == commands.end() ? max_generation : next[0]->generation;
    const Generation step = scene_.film.take ? 1 : scene_.presentation.step_size();
    const Generation due = whole(schedule_.generations_by(time) + generation_slack * static_cast<double>(step - 1));
    return {std::clamp(due - due % step, least, most), static_cast<std::size_t>(next - commands.begin())};
}

bool Playback::advance_to(Seconds time, Generation budget, const TaskControl* control) {
    time_ = time;
    const RunPosition goal = position_at(time);
    if (goal < log_.position()) {
        log_.rewind(run_, goal);
        if (scene_.film.take || log_.position() == RunPosition{})
            shown_ = {scene_.presentation};
    }
    const bool arrived = log_.play(run_, goal, budget, {}, control);
    if (scene_.film.take)
        show_take();
    show_keyframes();
    return arrived;
}

void Playback::show_take() {
    auto& [presentation, commands, glide] = shown_;
    for (; commands < log_.position().commands; ++commands) {
        const auto& [time, generation, command] = log_.commands()[commands];
        if (const auto* move = std::get_if<command::SetCamera>(&command)) {
            const Camera from = !glide ? presentation.camera : (glide->start == time ? glide->from : glide->to);
            glide = {from, move->camera, time};
        } else if (is_any<command::Load>(command)) {
            glide.reset();
        }
        apply_to(presentation, command);
        presentation.look.show_pointer = scene_.presentation.look.show_pointer; // it is chosen for the whole take
    }
    if (!glide)
        return;
    const double fraction = (time_ - glide->start) * scene_.film.take->fps;
    const bool arrived = fraction > 1 - 1e-6;
    presentation.camera = arrived ? glide->to : glide->from.towards(glide->to, fraction);
    if (arrived)
        glide.reset();
}

void Playback::show_keyframes() {
    const Rule& rule = *run_.spec().rule;
    for (const Track& track : scene_.film.tracks) {
        const std::optional<ParameterId> id = find_parameter(rule, track.parameter);
        if (id && id->group != Group::rule && id->group != Group::camera)
            set_parameter(shown_.presentation, *id, track.at(time_, declaration(rule, *id)));
    }
    shown_.presentation.camera = keyed_camera(scene_.film, shown_.presentation.camera, time_);
}

Frame Playback::frame(Seconds clock, bool running) const {
    const double ahead =
        schedule_.generations_by(time_) - generation_slack - static_cast<double>(log_.position().generation);
    const bool waiting = running && shown_.presentation.speed != infinity;
    const double phase = waiting ? std::clamp(ahead, 0.0, 0.999) + generation_slack : 1;
    return {run_, log_, shown_.presentation, clock, phase, &scene_.film, time_};
}

} // namespace betalife
