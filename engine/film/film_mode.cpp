#include "engine/film/film_mode.hpp"

#include "engine/rules/registry.hpp"
#include "engine/scene/dimensions.hpp"
#include "engine/scene/framing.hpp"

namespace betalife {
namespace {

constexpr std::size_t checkpoint_memory = std::size_t{128} << 20;

/// In a film the speed matters to the run too, since it decides which keyframed rule each generation gets.
bool steers_run(ParameterId id) {
    return id.group == Group::rule || id.group == Group::speed;
}

std::vector<Track> steering_tracks(const Scene& scene) {
    std::vector<Track> tracks = scene.film.tracks;
    std::erase_if(tracks,
                  [&](const Track& track) { return !steers_run(parameter_named(*scene.run.rule, track.parameter)); });
    return tracks;
}

/// The scene as it would read back from a file: it has tracks only for parameters that exist, starts with the value of
/// each track's first keyframe, and has a bounded world just if any keyframe needs one. Throws InputError if the rule
/// refuses a keyframe.
Scene normalised(Scene scene) {
    std::erase_if(scene.film.tracks,
                  [&](const Track& track) { return !find_parameter(*scene.run.rule, track.parameter); });
    require_keyframes_suit_dimensions(scene);
    for (const Track& track : scene.film.tracks) {
        const ParameterId id = parameter_named(*scene.run.rule, track.parameter);
        for (auto key = track.keys.rbegin(); key != track.keys.rend(); ++key) // which also checks each value
            with_error_context(fmt::format("while {} has keyframes", track.parameter),
                               [&] { set_parameter(scene, id, key->value); });
    }
    if (!scene.run.topology.edges.bounded() && most_demanding(scene)->needs_bounds()) {
        const WorldState start = bounded(start_state(scene.run));
        if (!most_demanding(scene)->cells().within_limit(start.topology.bounds.size()))
            throw InputError("the pattern is too large for this rule; close the timeline first, and only the part in "
                             "view will run under it");
        scene.run.start = start.cells;
        scene.run.unbounded_edges = std::exchange(scene.run.topology, start.topology).edges;
    } else if (scene.run.unbounded_edges && !most_demanding(scene)->needs_bounds() &&
               !has_drawn_beta_map(*scene.run.rule)) {
        scene.run.topology.edges = *scene.run.unbounded_edges;
        scene.run.unbounded_edges.reset();
    }
    return scene;
}

/// Drops the last earlier scene if undoing to it would show nothing new, or only a timeline that was never used.
std::deque<Scene> worth_undoing(std::deque<Scene> earlier, const Scene& present, bool reopened) {
    if (earlier.empty())
        return earlier;
    const Scene& last = earlier.back();

    if ((!reopened && last.film == present.film && last.run.start == present.run.start) ||
        (earlier.size() == 1 && !last.film.scripted()))
        earlier.pop_back();
    return earlier;
}

} // namespace

FilmMode::FilmMode(const Scene& scene, WorldFactory make, RunObserver* observer, Seconds now, std::deque<Scene> earlier,
                   bool reopened)
    : playback_(normalised(scene), std::move(make), observer, checkpoint_memory),
      undo_(worth_undoing(std::move(earlier), playback_.scene(), reopened)), scene_time_(now) {}

std::deque<Scene> FilmMode::history() const {
    std::deque<Scene> all = undo_.undos();
    all.push_back(scene_to_save());
    return all;
}

Seconds FilmMode::playhead() const {
    return std::floor(std::min(film_time_, film().length()) * fps() + generation_slack) / fps();
}

void FilmMode::scrub(Seconds time) {
    running_ = false;
    film_time_ = std::clamp(std::round(time * fps()) / fps(), 0.0, film().length());
    arrived_ = false;
}

void FilmMode::set_time(Seconds time) {
    const Seconds elapsed = time - scene_time_;
    scene_time_ = time;
    if (!running_ || !arrived_)
        return;
    const Seconds before = playhead();
    film_time_ = film_time_ + elapsed < film().length() ? film_time_ + elapsed : 0;
    arrived_ = playhead() == before;
}

Scene FilmMode::swap_with(const Scene& scene) {
    Scene present = scene_to_save();
    playback_.load(scene);
    arrived_ = false;
    return present;
}

void FilmMode::change(Scene scene, bool same_start) {
    Scene before = scene_to_save();
    scene = normalised(std::move(scene));
    if (same_start && scene.run.topology == before.run.topology && steering_tracks(scene) == steering_tracks(before) &&
        scene.film.take == before.film.take)
        playback_.replace_keeping_run(std::move(scene));
    else
        playback_.load(scene);
    arrived_ = false;
    undo_.record(std::move(before));
}

// A playback that keeps its run also keeps the presentation that it was showing, so that is changed as well.
void FilmMode::show_at_once(const Command& command) {
    Presentation shown = frame().presentation;
    apply_to(shown, command);
    playback_.adjust(shown);
}

void FilmMode::set(const command::SetParameter& set) {
    if (set.id.group == Group::speed && film().take)
        throw InputError("a live take keeps its own speed");
    Scene scene = scene_to_save();
    // The id is one of the rule that is shown, which part of the way through a take may not be the scene's.
    const std::string_view name = declaration(*run().spec().rule, set.id).name;
    set_parameter(scene, parameter_named(*scene.run.rule, name), set.value);
    if (scene.film.track(name) != nullptr) {
        scrub(playhead());
        scene.film.key(name, playhead(), set.value);
    }
    change(std::move(scene), !steers_run(set.id));
    show_at_once(set);
}

void FilmMode::move_camera(const Camera& camera) {
    Scene scene = scene_to_save();
    scene.presentation.camera = camera;
    if (scene.film.moves_camera()) {
        scrub(playhead());
        for (const ParameterId id : parameter_ids(*scene.run.rule)) {
            if (id.group == Group::camera)
                scene.film.key(declaration(*scene.run.rule, id).name, playhead(), get_parameter(scene, id));
        }
    }
    change(std::move(scene), true);
    show_at_once(command::SetCamera{camera});
}

void FilmMode::change_start(const Command& command) {
    if (edits_cells(command) && playhead() > 0)
        throw InputError(
            "Drawing changes the film's start, so move the playhead there first. To film yourself drawing, Record.");
    const Scene before = scene_to_save();
    const auto* load = std::get_if<command::Load>(&command);
    Scene scene = load != nullptr ? load->scene : before;
    {
        Run start({before.run}, run().worlds().factory());
        start.apply(command);
        scene.run = start.spec_from_here();
    }
    // Another family's parameter may have the same name, and mean something else.
    if (is_any<command::SetRule>(command) && !same_family(*scene.run.rule, *before.run.rule))
        std::erase_if(scene.film.tracks, [&](const Track& track) {
            return parameter_named(*before.run.rule, track.parameter).group == Group::rule;
        });
    change(std::move(scene), false);
}

void FilmMode::apply(const Command& command) {
    Scene scene = scene_to_save();
    if (const auto* parameter = std::get_if<command::SetParameter>(&command)) {
        set(*parameter);
    } else if (const auto* move = std::get_if<command::SetCamera>(&command)) {
        move_camera(move->camera);
    } else if (const auto* edit = std::get_if<command::SetFilm>(&command)) {
        const Size before = std::exchange(scene.film, edit->film).settings.encoding.format.size;
        const Size after = scene.film.settings.encoding.format.size;
        if (before != after)
            scene = reframed(std::move(scene), before, after);
        change(std::move(scene), before == after);
    } else if (const auto* step = std::get_if<command::Step>(&command)) {
        scrub(playhead() + static_cast<double>(step->steps) / fps());
    } else if (const auto* play = std::get_if<command::SetRunning>(&command)) {
        running_ = play->running;
    } else if (is_any<command::Restart>(command)) {
        if (playhead() == 0 && scene.run.resumed) { // a second Reset goes back to where the run first began
            scene.run = from_the_beginning(scene.run);
            change(std::move(scene), false);
        }
        scrub(0);
    } else if (!is_any<command::SetPointer, command::SetDoubling>(command)) {
        change_start(command);
    }
}

} // namespace betalife
