#pragma once

#include "engine/scene/track.hpp"
#include "engine/scene/video_format.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace betalife {

struct Take;

/// Frame times such as 1/30 s are not exact, so this is added to a count of generations before it is rounded down.
constexpr double generation_slack = 1e-6;
constexpr Seconds longest_film = 1e7;

struct Caption {
    enum class Place : std::uint8_t { bottom, top, centre };
    static constexpr std::array<std::string_view, 3> place_names = {"bottom", "top", "centre"};

    std::string text;
    Seconds from = 0;
    Seconds to = infinity;
    Place place = Place::bottom;
    /// The name of a font family on this system; empty for the usual one.
    std::string font;
    /// The letters' size, as a multiple of the usual one for this place.
    double size = 1;
    /// 0xRRGGBB.
    int colour = 0xF0F0F5;

    /// The keys that set() takes, which are also those of a scene file's [[caption]].
    static constexpr std::array<std::string_view, 4> style_keys = {"place", "font", "size", "colour"};
    /// Throws InputError if the text does not suit the key.
    void set(std::string_view key, std::string_view value);

    /// From 0 to 1. A caption fades in and out, except that one at the very start of the film shows at once.
    [[nodiscard]] double opacity(Seconds time) const;
    friend bool operator==(const Caption&, const Caption&) = default;
};

/// Returns a caption's text as valid UTF-8. Throws InputError if it is too long for any picture.
std::string checked_caption(std::string_view text);

struct ExportSettings {
    static constexpr std::array<std::string_view, 3> quality_names = {"small", "good", "best"};
    /// The keys that set() takes, which are also those of a scene file's [export].
    static constexpr auto keys =
        std::to_array<std::string_view>({"resolution", "fps", "seconds", "quality", "hardware", "loop", "loop_blend",
                                         "transparent", "audio", "keep_scene"});
    /// What the scene inside a video has for `audio`, since it may name no file: the sound track of that very video.
    static constexpr std::string_view own_audio = ".";

    Encoding encoding;
    std::optional<Seconds> seconds;
    bool loop = false;
    /// If above 0, the film is made to loop by a dissolve of this length, whatever `loop` says.
    Seconds loop_blend = 0;
    /// The path of a sound track; or empty.
    std::string audio;
    /// Whether to store the scene in the video's metadata, so that the video can be opened again.
    bool keep_scene = true;
    /// True if the scene or a flag set the size or frame rate; it then overrides the saved setting.
    bool format_stated = false;

    /// Throws InputError if the text does not suit the key.
    void set(std::string_view key, std::string_view text);
    friend bool operator==(const ExportSettings&, const ExportSettings&) = default;
};

/// What happens to a scene as its time goes by, and how that is exported.
struct Film {
    std::vector<Track> tracks;
    std::vector<Caption> captions;
    /// The log of a live recording; or null.
    std::shared_ptr<const Take> take;
    ExportSettings settings;

    /// True if the film has keyframes, captions or a take, and so opens on the timeline.
    [[nodiscard]] bool scripted() const { return !tracks.empty() || !captions.empty() || take; }
    /// The stated length; else up to the last keyframe or caption; else ten seconds.
    [[nodiscard]] Seconds length() const;
    [[nodiscard]] const Track* track(std::string_view parameter) const;
    [[nodiscard]] bool moves_camera() const { return track("x") || track("y") || track("zoom"); }
    /// Adds a keyframe, or gives the one at that time a new value.
    void key(std::string_view parameter, Seconds time, double value);
    /// Calls `edit` on these parameters' keyframes at `time`. A keyframe that is given a negative time is removed.
    void edit_keys(std::span<const std::string> parameters, Seconds time, const std::function<void(Keyframe&)>& edit);

    friend bool operator==(const Film&, const Film&) = default;
};

} // namespace betalife
