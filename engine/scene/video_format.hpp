#pragma once

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/cells/geometry.hpp"

#include <array>
#include <span>
#include <string>

namespace betalife {

struct VideoFormat {
    static constexpr Size largest{7680, 4320};
    static constexpr Size largest_still{16384, 16384};
    static constexpr int max_fps = 240;

    struct Preset {
        std::string_view name;
        Size size;
    };

    Size size{1920, 1080};
    /// Need not be whole: the broadcast rate 29.97 is 30000 / 1001.
    double fps = 30;

    static std::span<const Preset> presets() {
        static constexpr auto all = std::to_array<Preset>({
            {"360p", {640, 360}},
            {"720p", {1280, 720}},
            {"1080p", {1920, 1080}},
            {"4K", {3840, 2160}},
            {"Square", {1080, 1080}},
            {"Vertical", {1080, 1920}},
        });
        return all;
    }

    /// WxH, or a preset's name.
    static Size named_size(std::string_view text) {
        for (const Preset& preset : presets()) {
            if (name_key(preset.name) == name_key(text))
                return preset.size;
        }
        if (text.find_first_of("xX×") == std::string_view::npos)
            throw InputError("{} is not WxH, such as 1280x720, nor one of 360p, 720p, 1080p, 4k, square and vertical",
                             in_quotes(text));
        return parse_size(text);
    }

    /// Throws InputError past the limit for a still.
    static Size usable_size(Size wanted) {
        if (!largest_still.holds(wanted))
            throw InputError("{} is past the limit of {} for a video, and {} for a still", size_text(wanted),
                             size_text(largest), size_text(largest_still));
        return wanted;
    }

    [[nodiscard]] bool suits_video() const { return largest.holds(size) || largest.holds({size.height, size.width}); }

    friend bool operator==(VideoFormat, VideoFormat) = default;
};

/// Reads a number or a fraction. 23.976, 29.97, 59.94 and the like stand for the broadcast rates that they are short
/// for.
inline double parse_frame_rate(std::string_view text) {
    const std::size_t slash = text.find('/');
    const double below = slash == std::string_view::npos ? 1 : to_number(text.substr(slash + 1)).value_or(0);
    const double fps = below > 0 ? to_number(text.substr(0, slash)).value_or(0) / below : 0;
    if (fps < 1 || fps > VideoFormat::max_fps)
        throw InputError("{} is not a frame rate from 1 to {}, such as 25, 29.97 or 30000/1001", in_quotes(text),
                         VideoFormat::max_fps);
    const double broadcast = std::round(fps) * 1000 / 1001;
    return fps > 10 && std::abs(fps - broadcast) < 0.005 ? broadcast : fps;
}

/// Such as "30" or "29.97". parse_frame_rate() reads it back exactly.
inline std::string frame_rate_text(double fps) {
    const std::string brief = fmt::format("{:.5g}", fps);
    return parse_frame_rate(brief) == fps ? brief : fmt::format("{}", fps);
}

/// How frames go into a file.
struct Encoding {
    enum class Quality : std::uint8_t { small, good, best };

    VideoFormat format;
    Quality quality = Quality::good;
    /// Try the GPU's encoders first.
    bool hardware = false;
    /// Keep the frames' alpha.
    bool transparent = false;

    friend bool operator==(Encoding, Encoding) = default;
};

} // namespace betalife
