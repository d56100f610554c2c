#include "engine/scene/film.hpp"

#include "engine/formats/unwrap.hpp"

#include <cmath>

namespace betalife {

double Caption::opacity(Seconds time) const {
    const Seconds fade = std::min(0.3, (to - from) / 4);
    return time < from ? 0 : std::clamp(std::min(from > 0 ? time - from : fade, to - time) / fade, 0.0, 1.0);
}

void Caption::set(std::string_view key, std::string_view value) {
    if (key == "place")
        place = static_cast<Place>(parse_choice(value, place_names));
    else if (key == "font")
        font = checked_caption(trim(value));
    else if (key == "size")
        size = parse_number(value, 0.25, 4);
    else
        colour = static_cast<int>(Parameter{.scale = Scale::colour, .range = {0, 0xFFFFFF}}.parse(value));
}

std::string checked_caption(std::string_view text) {
    constexpr std::size_t most_bytes = 2000;
    if (text.size() > most_bytes)
        throw InputError("a caption holds at most {} bytes", most_bytes);
    return to_utf8(text);
}

void ExportSettings::set(std::string_view key, std::string_view text) {
    if (key == "resolution")
        encoding.format.size = VideoFormat::usable_size(VideoFormat::named_size(text));
    else if (key == "fps")
        encoding.format.fps = parse_frame_rate(text);
    else if (key == "seconds")
        seconds = parse_number(text, 0, longest_film);
    else if (key == "quality")
        encoding.quality = static_cast<Encoding::Quality>(parse_choice(text, quality_names));
    else if (key == "loop_blend")
        loop_blend = parse_number(text, 0, longest_film);
    else if (key == "audio")
        audio = text;
    else if (key == "transparent")
        encoding.transparent = parse_truth(text);
    else
        (key == "hardware" ? encoding.hardware : (key == "loop" ? loop : keep_scene)) = parse_truth(text);
    format_stated = format_stated || key == "resolution" || key == "fps";
}

Seconds Film::length() const {
    Seconds last = 0;
    for (const Track& one : tracks)
        last = std::max(last, one.keys.back().time);
    const bool keyed = last > 0;
    for (const Caption& caption : captions)
        last = std::max(last, caption.to == infinity ? 0 : caption.to);
    return settings.seconds.value_or(keyed ? last : std::max(last, 10.0));
}

const Track* Film::track(std::string_view parameter) const {
    const auto found = std::ranges::find(tracks, parameter, &Track::parameter);
    return found == tracks.end() ? nullptr : &*found;
}

void Film::key(std::string_view parameter, Seconds time, double value) {
    auto found = std::ranges::find(tracks, parameter, &Track::parameter);
    if (found == tracks.end())
        found = tracks.insert(found, {std::string(parameter), {}});
    const auto same =
        std::ranges::find_if(found->keys, [&](const Keyframe& one) { return std::abs(one.time - time) < 1e-9; });
    found->put({time, value, same == found->keys.end() ? Easing::smooth : same->easing});
}

void Film::edit_keys(std::span<const std::string> parameters, Seconds time,
                     const std::function<void(Keyframe&)>& edit) {
    for (Track& one : tracks) {
        const auto found = std::ranges::find(one.keys, time, &Keyframe::time);
        if (found == one.keys.end() || std::ranges::count(parameters, one.parameter) == 0)
            continue;
        Keyframe edited = *found;
        one.keys.erase(found);
        edit(edited);
        if (edited.time >= 0)
            one.put(edited);
    }
    std::erase_if(tracks, [](const Track& one) { return one.keys.empty(); });
}

} // namespace betalife
