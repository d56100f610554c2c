#include "engine/film/lessons.hpp"

#include "engine/analysis/in_place.hpp"
#include "engine/film/generation_schedule.hpp"
#include "engine/scene/dimensions.hpp"

namespace betalife {
namespace {

/// The times at which something new has just appeared.
std::vector<Seconds> step_times(const Scene& scene, Seconds near) {
    const Film& film = scene.film;
    std::vector<Seconds> times = {0, film.length()};
    for (const Caption& caption : film.captions)
        times.push_back(caption.from > 0 ? caption.from + std::min(0.3, (caption.to - caption.from) / 4) : 0);
    for (const Track& track : film.tracks) {
        for (const Keyframe& key : track.keys) {
            if (std::ranges::count(film.captions, key.time, &Caption::from) ==
                0) // else the step is where that has faded in
                times.push_back(key.time);
        }
    }
    constexpr Seconds least_gap = 0.2; // generations that come quicker are not steps
    const GenerationSchedule schedule(scene);
    const auto now = static_cast<Generation>(std::min(schedule.generations_by(near), 1e15));
    for (Generation generation = std::max<Generation>(1, now - 1); generation <= now + 1; ++generation) {
        if (const Seconds time = schedule.time_of(generation); time - schedule.time_of(generation - 1) >= least_gap)
            times.push_back(time);
    }
    return times;
}

} // namespace

std::vector<LibraryEntry> lessons() {
    std::vector<LibraryEntry> found;
    for (const std::string_view key : {"lesson-rules", "lesson-in-place", "lesson-sigmoid", "lesson-glider"})
        found.push_back(*std::ranges::find(library(), key, &LibraryEntry::key));
    return found;
}

Scene in_place_lesson(const WorldState& board, const SceneSpec& flags, Size picture) {
    require_suits_dimensions(*board.rule, "show_in_place", 1);
    const Rect area = in_place_board(board.topology, board.cells.summary().box);
    if (const std::string refusal = in_place_refusal(*board.rule, area); !refusal.empty())
        throw InputError("{}", refusal);
    if (flags.scripted())
        throw InputError("the lesson has its own captions and keyframes, and so cannot go with --caption or --animate");
    Scene lesson = scene_from(
        open_builtin("lesson-in-place"), "lesson-in-place",
        {.settings = flags.settings, .exports = flags.exports, .caption_style = flags.caption_style}, picture);
    // A larger board takes longer, though less for each cell.
    const double stretch = std::clamp(std::sqrt(static_cast<double>(area.size().area()) /
                                                static_cast<double>(lesson.run.topology.bounds.size().area())),
                                      1.0, 4.0);
    for (Track& track : lesson.film.tracks) {
        for (Keyframe& key : track.keys)
            key.time *= stretch;
    }
    for (Caption& caption : lesson.film.captions) {
        caption.from *= stretch;
        caption.to *= stretch;
    }
    if (std::ranges::count(flags.exports, "seconds", &SceneSpec::Setting::name) == 0)
        lesson.film.settings.seconds = stretch * lesson.film.length();
    lesson.run.start = board.cells;
    lesson.run.start_generation = board.generation;
    lesson.run.topology = board.topology;
    lesson.run.rule = board.rule;
    // The legend stands above the board, and the captions below.
    const Size frame = lesson.film.settings.encoding.format.size;
    Camera& camera = lesson.presentation.camera;
    camera = Camera::fitting(area, frame, 1.1);
    camera.span = std::max(camera.span, 1.9 * static_cast<double>(area.height));
    return lesson;
}

Seconds next_step(const Scene& scene, Seconds from, int direction) {
    const double fps = scene.film.settings.encoding.format.fps;
    const auto frame_of = [&](Seconds time) {
        return static_cast<std::int64_t>(std::ceil(std::min(time, scene.film.length()) * fps - 1e-6));
    };
    const std::int64_t now = frame_of(from);
    std::int64_t found = direction > 0 ? frame_of(infinity) : 0;
    for (const Seconds time : step_times(scene, from)) {
        if (const std::int64_t frame = frame_of(time); direction * (frame - now) > 0 && direction * (found - frame) > 0)
            found = frame;
    }
    if (const Track* passes = scene.film.track("in_place")) {
        const Size board = in_place_board(scene.run.topology, start_area(scene.run)).size();
        const Parameter& declared = declaration(*scene.run.rule, parameter_named(*scene.run.rule, "in_place"));
        const auto visits = [&](std::int64_t frame) {
            return in_place_visits(board, passes->at(static_cast<Seconds>(frame) / fps, declared));
        };
        for (std::int64_t frame = now + direction; direction * (found - frame) > 0; frame += direction) {
            if (visits(frame) != visits(now))
                found = frame;
        }
    }
    return static_cast<Seconds>(found) / fps;
}

} // namespace betalife
