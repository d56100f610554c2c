#include "app/ui/timeline/timeline.hpp"

#include "app/ui/shell/context.hpp"

#include <numeric>

namespace betalife::ui {
namespace {

const std::vector<std::string> flat_camera = {"x", "y", "zoom"};

} // namespace

std::vector<Lane> lanes_of(const Scene& scene) {
    std::vector<Lane> lanes;
    for (const Track& track : scene.film.tracks) {
        const std::optional<ParameterId> id = find_parameter(*scene.run.rule, track.parameter);
        if (!id)
            continue;
        const bool camera = id->group == Group::camera;
        const std::vector<std::string> parameters = camera ? flat_camera : std::vector{track.parameter};
        auto lane = std::ranges::find(lanes, parameters, &Lane::parameters);
        if (lane == lanes.end())
            lane = lanes.insert(
                lane, {std::string(camera ? "Camera" : declaration(*scene.run.rule, *id).label), parameters, {}});
        Track merged{"", std::move(lane->keys)};
        for (const Keyframe& key : track.keys)
            merged.put(key);
        lane->keys = std::move(merged.keys);
    }
    return lanes;
}

std::vector<Coord> caption_rows(std::span<const Caption> captions) {
    constexpr std::size_t most_rows = 6;
    std::vector<std::size_t> by_start(captions.size());
    std::iota(by_start.begin(), by_start.end(), 0);
    std::ranges::stable_sort(by_start, {}, [&](std::size_t index) { return captions[index].from; });
    std::vector<Seconds> free_from;
    std::vector<Coord> rows(captions.size());
    for (const std::size_t index : by_start) {
        auto row = std::ranges::find_if(free_from, [&](Seconds time) { return time <= captions[index].from + 1e-9; });
        if (row == free_from.end())
            row = free_from.size() < most_rows ? free_from.insert(row, 0) : std::ranges::min_element(free_from);
        *row = captions[index].to;
        rows[index] = row - free_from.begin();
    }
    return rows;
}

Coord timeline_rows(const Scene& scene) {
    const Film& film = scene.film;
    return std::ssize(lanes_of(scene)) + (film.take ? 1 : 0) + (film.settings.audio.empty() ? 0 : 1) +
           (film.captions.empty() ? 0 : 1 + std::ranges::max(caption_rows(film.captions)));
}

void Timeline::add_keyframes(Context& context, const std::vector<std::string>& parameters) {
    const Seconds time = context.status.playhead.value_or(0);
    context.emit(action::Scrub{time});
    context.edit_film([&](Film& film) {
        film.settings.seconds = film.length(); // or the film would end at its last keyframe
        for (const std::string& name : parameters)
            film.key(name, time, context.value(name));
    });
    selected_ = {parameters.size() > 1 ? flat_camera : parameters, time};
}

void Timeline::key_camera(Context& context) {
    stop_following(context);
    std::vector<std::string> parameters = flat_camera;
    if (context.view().solid())
        parameters.insert(parameters.end(), {"yaw", "pitch", "distance"});
    add_keyframes(context, parameters);
}

void Timeline::add_caption(Context& context) {
    constexpr Seconds usual_length = 3;
    const Seconds playhead = context.status.playhead.value_or(0);
    const Seconds from = std::max(0.0, std::min(playhead, context.scene.film.length() - usual_length));
    selected_ = {.caption = context.scene.film.captions.size(), .wants_focus = true};
    context.edit_film([&](Film& film) {
        film.settings.seconds = film.length();
        film.captions.push_back({"Your words", from, from + usual_length});
    });
    context.emit(
        action::Scrub{std::clamp(playhead, from > 0 ? from + 0.3 : 0, from + usual_length - 0.3)}); // past its fade
}

void Timeline::remove_selected(Context& context) {
    const TimelineSelection selected = std::exchange(selected_, {});
    context.edit_film([&](Film& film) {
        film.settings.seconds = film.length();
        film.edit_keys(selected.parameters, selected.time, [](Keyframe& key) { key.time = -1; });
        if (selected.caption && *selected.caption < film.captions.size())
            film.captions.erase(film.captions.begin() + static_cast<std::ptrdiff_t>(*selected.caption));
    });
}

} // namespace betalife::ui
